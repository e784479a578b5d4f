package org.preceptor.inference.api;

import java.util.List;

/**
 * What a {@link SpeechModel} is told to expect.
 *
 * @param language a code such as {@code en}
 * @param terms words that it might otherwise misspell, the most important first
 */
public record SpeechHints(String language, List<String> terms) {
  public SpeechHints {
    terms = List.copyOf(terms);
  }
}
