package org.preceptor.inference.api;

import java.util.List;
import java.util.stream.Collectors;

/** About a sentence of speech, with its times in seconds from the start of the sound. */
public record Utterance(double start, double end, String text) {
  /** All the words, as one paragraph. */
  public static String join(List<Utterance> utterances) {
    return utterances.stream().map(Utterance::text).collect(Collectors.joining(" "));
  }
}
