package org.preceptor.inference.api;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;

/**
 * Pairs of texts to be given a BERTScore.
 *
 * @param encoder the folder of a BERT from huggingface.co
 * @param layer whose states are compared, from 1; the last if absent
 */
public record TextComparison(
    Path encoder, OptionalInt layer, List<String> references, List<String> candidates) {
  public TextComparison {
    references = List.copyOf(references);
    candidates = List.copyOf(candidates);
    if (references.size() != candidates.size()) {
      throw new IllegalArgumentException("Each candidate needs one reference");
    }
  }
}
