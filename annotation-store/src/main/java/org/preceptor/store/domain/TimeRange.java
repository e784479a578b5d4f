package org.preceptor.store.domain;

import java.util.Optional;

/** A stretch of a case's clock that includes its start but not its end, and is never empty. */
public record TimeRange(Time start, Time end) {
  public TimeRange {
    if (!start.isBefore(end)) {
      throw new IllegalArgumentException("A range must end after it starts: " + start + ", " + end);
    }
  }

  public static TimeRange ofSeconds(double start, double end) {
    return new TimeRange(Time.ofSeconds(start), Time.ofSeconds(end));
  }

  /** The range from {@code start} to {@code end}, if any time lies between them. */
  public static Optional<TimeRange> between(Time start, Time end) {
    return start.isBefore(end) ? Optional.of(new TimeRange(start, end)) : Optional.empty();
  }

  public Time length() {
    return end.minus(start);
  }

  public boolean contains(Time time) {
    return !time.isBefore(start) && time.isBefore(end);
  }
}
