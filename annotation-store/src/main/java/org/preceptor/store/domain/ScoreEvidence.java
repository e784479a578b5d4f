package org.preceptor.store.domain;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * What stands behind one of a model's predicted scores.
 *
 * @param item the rubric item's name; absent for the overall rating
 * @param interval absent if too few validation cases had such a score
 * @param evidence the moments that weighed most, in order of time
 */
public record ScoreEvidence(
    Optional<String> item, Optional<Interval> interval, List<Moment> evidence) {
  public ScoreEvidence {
    evidence = List.copyOf(evidence);
  }

  /** The part of the scale that held four in five true scores of the validation cases. */
  public record Interval(double lowest, double highest) {
    /** Such as {@code 2.5–3.9}. */
    public String inWords() {
      return String.format(Locale.ROOT, "%.1f–%.1f", lowest, highest);
    }
  }

  /** A stretch of the case, and the points by which it moved the score. */
  public record Moment(TimeRange range, double effect) {
    /** Its start, and which way it moved the score: {@code 1:24 ↑}. */
    public String inWords() {
      return range.start().clock() + (effect > 0 ? "\u00a0↑" : "\u00a0↓");
    }
  }
}
