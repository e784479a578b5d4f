package org.preceptor.store.domain.teaching;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Stretches of a case played end to end, on a clock of their own that starts at zero.
 *
 * @param kept on the case's clock, in order and apart
 */
public record Excerpt(List<TimeRange> kept) {
  public Excerpt {
    kept = TimeRange.union(kept);
  }

  /** What is left of a case of this duration once the ranges are cut out. */
  public static Excerpt without(List<TimeRange> cuts, Time duration) {
    List<TimeRange> kept = new ArrayList<>();
    Time from = Time.ZERO;
    for (TimeRange cut : TimeRange.union(cuts)) {
      TimeRange.between(from, cut.start().min(duration)).ifPresent(kept::add);
      from = cut.end();
    }
    TimeRange.between(from, duration).ifPresent(kept::add);
    return new Excerpt(kept);
  }

  /** The same for a case of any length. */
  public static Excerpt without(List<TimeRange> cuts) {
    return without(cuts, new Time(Long.MAX_VALUE));
  }

  public boolean isEmpty() {
    return kept.isEmpty();
  }

  public Time length() {
    return kept.stream().map(TimeRange::length).reduce(Time.ZERO, Time::plus);
  }

  /** The case's moment for one of the excerpt's, or the last moment kept for any past its end. */
  public Time onCaseClock(Time own) {
    Time left = own;
    for (TimeRange stretch : kept) {
      if (left.isBefore(stretch.length())) {
        return stretch.start().plus(left);
      }
      left = left.minus(stretch.length());
    }
    return kept.get(kept.size() - 1).end().minus(new Time(1));
  }

  /** Where a range of the case lies in the excerpt, unless all of it was cut out. */
  public Optional<TimeRange> onOwnClock(TimeRange range) {
    return TimeRange.between(keptBefore(range.start()), keptBefore(range.end()));
  }

  private Time keptBefore(Time time) {
    return kept.stream()
        .filter(stretch -> stretch.start().isBefore(time))
        .map(stretch -> stretch.end().min(time).minus(stretch.start()))
        .reduce(Time.ZERO, Time::plus);
  }
}
