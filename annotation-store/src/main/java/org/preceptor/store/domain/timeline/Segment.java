package org.preceptor.store.domain.timeline;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A stretch of one phase.
 *
 * @param phase the phase's id
 * @param confidence a model's probability for it, from 0 to 1
 */
public record Segment(String phase, TimeRange range, OptionalDouble confidence) {
  public Segment {
    // A large project has a few phases in some hundred thousand segments.
    phase = phase.intern();
    double probability = confidence.orElse(1);
    if (Double.isNaN(probability) || probability < 0 || probability > 1) {
      throw new IllegalArgumentException("A confidence lies from 0 to 1, not " + probability);
    }
  }

  public Segment(String phase, TimeRange range) {
    this(phase, range, OptionalDouble.empty());
  }

  public Time start() {
    return range.start();
  }

  public Time end() {
    return range.end();
  }

  /** The same label over another stretch, if that is not empty. */
  Optional<Segment> over(Time start, Time end) {
    return TimeRange.between(start, end).map(other -> new Segment(phase, other, confidence));
  }
}
