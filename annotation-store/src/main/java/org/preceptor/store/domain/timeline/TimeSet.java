package org.preceptor.store.domain.timeline;

import java.util.ArrayList;
import java.util.List;

/** Some of a case's time, as ranges in order that neither overlap nor touch. */
public record TimeSet(List<TimeRange> ranges) {
  public static final TimeSet EMPTY = new TimeSet(List.of());

  public TimeSet {
    ranges = TimeRange.union(ranges);
  }

  public boolean contains(Time time) {
    int next = TimeRange.firstEndingAfter(ranges, TimeRange::end, time);
    return next < ranges.size() && ranges.get(next).contains(time);
  }

  public boolean overlaps(TimeRange range) {
    int next = TimeRange.firstEndingAfter(ranges, TimeRange::end, range.start());
    return next < ranges.size() && ranges.get(next).start().isBefore(range.end());
  }

  /** The parts of a range that are not in this set. */
  public List<TimeRange> gapsIn(TimeRange range) {
    List<TimeRange> gaps = new ArrayList<>();
    Time from = range.start();
    for (TimeRange next :
        ranges.subList(TimeRange.firstEndingAfter(ranges, TimeRange::end, from), ranges.size())) {
      if (!next.start().isBefore(range.end())) {
        break;
      }
      TimeRange.between(from, next.start()).ifPresent(gaps::add);
      from = next.end();
    }
    TimeRange.between(from, range.end()).ifPresent(gaps::add);
    return gaps;
  }

  /** The time that is in both sets. */
  public TimeSet within(TimeSet other) {
    TimeSet outside =
        new TimeSet(ranges.stream().flatMap(each -> other.gapsIn(each).stream()).toList());
    return new TimeSet(ranges.stream().flatMap(each -> outside.gapsIn(each).stream()).toList());
  }

  public Time length() {
    return ranges.stream().map(TimeRange::length).reduce(Time.ZERO, Time::plus);
  }
}
