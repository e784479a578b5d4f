package org.preceptor.store.domain;

import java.util.Optional;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A remark pinned to a moment of the case, or to a stretch of it.
 *
 * @param end absent for a moment
 * @param item the name of the rubric item that it is about
 */
public record Comment(
    Time time, Optional<Time> end, Kind kind, Optional<String> item, String text) {
  /** What the trainee should make of it. */
  public enum Kind {
    STRENGTH("Strength"),
    IMPROVE("To improve"),
    /** Neither praise nor advice, as an event in an imported file is. */
    NOTE("Note");

    private final String title;

    Kind(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public Comment {
    if (end.filter(until -> !until.isAfter(time)).isPresent()) {
      throw new IllegalArgumentException("A comment's range must end after it starts");
    }
  }

  /** A comment on one moment, tied to no item. */
  public static Comment at(Time time, Kind kind, String text) {
    return new Comment(time, Optional.empty(), kind, Optional.empty(), text);
  }

  public Optional<TimeRange> range() {
    return end.map(until -> new TimeRange(time, until));
  }

  /** As a player shows it: {@code 12:04} or {@code 12:04–12:30}. */
  public String clock() {
    return range().map(TimeRange::clock).orElseGet(time::clock);
  }
}
