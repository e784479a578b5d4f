package org.preceptor.inference.metrics;

import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** The share of samples with the right phase, in percent. Negative labels are unlabelled. */
public final class PhaseAccuracy {
  private PhaseAccuracy() {}

  /** For one video; undefined if none of it is labelled. */
  public static OptionalDouble of(int[] truth, int[] predicted) {
    return IntStream.range(0, truth.length)
        .filter(sample -> truth[sample] >= 0)
        .mapToDouble(sample -> truth[sample] == predicted[sample] ? 100 : 0)
        .average();
  }
}
