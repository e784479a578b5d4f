package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A mark in the lane of comments, as it is read: a remark pinned to a moment or a stretch.
 *
 * @param end absent for a moment
 * @param item the name of the rubric item that it is about
 */
public record Comment(
    Time time,
    Optional<Time> end,
    Kind kind,
    Optional<String> item,
    String text,
    List<Stroke> drawing) {
  /** What the trainee should make of it. Marks are stored under these titles. */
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

    public LaneLabel label() {
      return new LaneLabel(Lane.COMMENTS, title);
    }
  }

  public Comment {
    drawing = List.copyOf(drawing);
    if (end.filter(until -> !until.isAfter(time)).isPresent()) {
      throw new IllegalArgumentException("A comment's range must end after it starts");
    }
  }

  /** One with no drawing. */
  public Comment(Time time, Optional<Time> end, Kind kind, Optional<String> item, String text) {
    this(time, end, kind, item, text, List.of());
  }

  /** A comment on one moment, tied to no item. */
  public static Comment at(Time time, Kind kind, String text) {
    return new Comment(time, Optional.empty(), kind, Optional.empty(), text);
  }

  public static Comment of(Mark mark) {
    Kind kind =
        Stream.of(Kind.values())
            .filter(each -> each.title.equals(mark.label()))
            .findFirst()
            .orElse(Kind.NOTE);
    MarkDetail detail = mark.detail();
    return new Comment(
        mark.start(), mark.end(), kind, detail.item(), detail.note().orElse(""), detail.drawing());
  }

  public Mark toMark() {
    return range()
        .map(stretch -> Mark.over(kind.label(), stretch))
        .orElseGet(() -> Mark.at(kind.label(), time))
        .withDetail(MarkDetail.NONE.withNote(text).withItem(item).withDrawing(drawing));
  }

  public Comment withDrawing(List<Stroke> strokes) {
    return new Comment(time, end, kind, item, text, strokes);
  }

  public Optional<TimeRange> range() {
    return end.map(until -> new TimeRange(time, until));
  }

  /** As a player shows it: {@code 12:04} or {@code 12:04–12:30}. */
  public String clock() {
    return range().map(TimeRange::clock).orElseGet(time::clock);
  }
}
