package org.preceptor.inference.metrics;

/** What was written, and what should have been. */
record TextPair(WordTokens reference, WordTokens candidate) {
  static TextPair of(String reference, String candidate) {
    return new TextPair(WordTokens.of(reference), WordTokens.of(candidate));
  }
}
