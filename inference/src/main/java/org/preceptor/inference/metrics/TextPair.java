package org.preceptor.inference.metrics;

/** What was written, and what should have been. */
record TextPair(Words reference, Words candidate) {
  static TextPair of(String reference, String candidate) {
    return new TextPair(Words.of(reference), Words.of(candidate));
  }
}
