package org.preceptor.store.domain.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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

  /** The time within reach of a moment, as far as zero and {@code limit}. */
  public static TimeRange around(Time moment, Time reach, Time limit) {
    Time middle = moment.min(limit);
    return new TimeRange(middle.minus(reach.min(middle)), middle.plus(reach).min(limit));
  }

  /** The same time as these ranges cover, in order, with those that overlap or touch joined. */
  public static List<TimeRange> union(List<TimeRange> ranges) {
    if (ranges.size() < 2) {
      return List.copyOf(ranges);
    }
    List<TimeRange> joined = new ArrayList<>();
    for (TimeRange next : ranges.stream().sorted(Comparator.comparing(TimeRange::start)).toList()) {
      int last = joined.size() - 1;
      if (last < 0 || joined.get(last).end.isBefore(next.start)) {
        joined.add(next);
      } else {
        joined.set(last, new TimeRange(joined.get(last).start, joined.get(last).end.max(next.end)));
      }
    }
    return List.copyOf(joined);
  }

  /** As a player shows it: {@code 12:04–12:30}. */
  public String clock() {
    return start.clock() + "–" + end.clock();
  }

  /** With another start. If that is past its end, it runs on to {@code limit}. */
  public TimeRange from(Time other, Time limit) {
    return new TimeRange(other, end.isAfter(other) ? end : limit);
  }

  /** With another end. If that is before its start, it runs from zero. */
  public TimeRange until(Time other) {
    return new TimeRange(start.isBefore(other) ? start : Time.ZERO, other);
  }

  /** The part of it that the other covers too, if there is any. */
  public Optional<TimeRange> within(TimeRange other) {
    return between(start.max(other.start), end.min(other.end));
  }

  /** With more time on both sides, as far as zero and {@code limit}. */
  public TimeRange widened(Time margin, Time limit) {
    return new TimeRange(start.minus(margin.min(start)), end.plus(margin).min(limit));
  }

  /** The last moment that it contains. */
  public Time last() {
    return new Time(end.micros() - 1);
  }

  public Time middle() {
    return start.plus(new Time(length().micros() / 2));
  }

  /** The same, that much later. */
  public TimeRange after(Time delay) {
    return new TimeRange(start.plus(delay), end.plus(delay));
  }

  public Time length() {
    return end.minus(start);
  }

  public boolean contains(Time time) {
    return !time.isBefore(start) && time.isBefore(end);
  }

  /**
   * The index of the first to end after {@code time}, among things in order, or else their count.
   */
  static <T> int firstEndingAfter(List<T> inOrder, Function<T, Time> end, Time time) {
    int low = 0;
    int high = inOrder.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (end.apply(inOrder.get(middle)).isAfter(time)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
