package org.preceptor.inference.api;

import java.util.List;
import java.util.Optional;

/**
 * A report model's score for one rubric item, or its overall rating.
 *
 * @param item the item's name; absent for the overall rating
 * @param interval absent if too few validation cases had such a score
 * @param evidence the moments that weighed most, in the order of time
 */
public record Prediction(
    Optional<String> item, double points, Optional<Interval> interval, List<Moment> evidence) {
  /** The share of true scores that an interval is made to hold. */
  public static final double COVERAGE = 0.8;

  public Prediction {
    evidence = List.copyOf(evidence);
  }

  /** A range of the scale. */
  public record Interval(double lowest, double highest) {}

  /**
   * A stretch of what the model was shown.
   *
   * @param effect the points by which it moved the score, compared with an average stretch
   */
  public record Moment(long startMicros, long endMicros, double effect) {}
}
