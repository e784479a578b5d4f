package org.preceptor.inference.metrics;

import java.util.Comparator;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** The area under a precision-recall curve, as scikit-learn's {@code average_precision_score}. */
public final class AveragePrecision {
  private record Tie(long samples, long positives) {}

  private final NavigableMap<Double, Tie> byScore = new TreeMap<>(Comparator.reverseOrder());

  public void add(double score, boolean positive) {
    byScore.merge(
        score,
        new Tie(1, positive ? 1 : 0),
        (one, other) -> new Tie(one.samples + other.samples, one.positives + other.positives));
  }

  /** From 0 to 1; undefined unless there are both positives and negatives. */
  public OptionalDouble value() {
    long samples = 0;
    long positives = 0;
    double area = 0;
    for (Tie tie : byScore.values()) {
      samples += tie.samples;
      positives += tie.positives;
      area += (double) tie.positives * positives / samples;
    }
    return positives == 0 || positives == samples
        ? OptionalDouble.empty()
        : OptionalDouble.of(area / positives);
  }
}
