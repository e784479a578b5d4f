package org.preceptor.store.domain;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A label on a stretch or a moment of a case.
 *
 * @param lane the id of one of the procedure's lanes
 * @param end none for a moment
 * @param box where it is in the picture. A box on one frame is a stretch as long as that frame.
 * @param confidence a model's, from 0 to 1
 */
public record Mark(
    String lane,
    String label,
    Time start,
    Optional<Time> end,
    Optional<BoundingBox> box,
    OptionalDouble confidence,
    MarkDetail detail) {
  static final Comparator<Mark> IN_TIME =
      Comparator.comparing(Mark::start)
          .thenComparing(Mark::lane)
          .thenComparing(Mark::label)
          .thenComparing(mark -> mark.end.orElse(mark.start))
          .thenComparingDouble(mark -> mark.box.map(BoundingBox::x).orElse(-1.0))
          .thenComparingDouble(mark -> mark.box.map(BoundingBox::y).orElse(-1.0));

  public Mark {
    if (end.isPresent() && !start.isBefore(end.get())) {
      throw new BadInputException("A mark must end after it starts.");
    }
    if (confidence.isPresent()
        && !(confidence.getAsDouble() >= 0 && confidence.getAsDouble() <= 1)) {
      throw new BadInputException("A confidence is from 0 to 1.");
    }
  }

  /** One with nothing added. */
  public Mark(
      String lane,
      String label,
      Time start,
      Optional<Time> end,
      Optional<BoundingBox> box,
      OptionalDouble confidence) {
    this(lane, label, start, end, box, confidence, MarkDetail.NONE);
  }

  public static Mark at(LaneLabel what, Time moment) {
    return new Mark(
        what.lane(),
        what.label(),
        moment,
        Optional.empty(),
        Optional.empty(),
        OptionalDouble.empty());
  }

  public static Mark over(LaneLabel what, TimeRange stretch) {
    return at(what, stretch.start()).during(stretch);
  }

  public Mark withBox(BoundingBox place) {
    return new Mark(lane, label, start, end, Optional.of(place), confidence, detail);
  }

  public Mark during(TimeRange stretch) {
    return new Mark(
        lane, label, stretch.start(), Optional.of(stretch.end()), box, confidence, detail);
  }

  public Mark withDetail(MarkDetail other) {
    return new Mark(lane, label, start, end, box, confidence, other);
  }

  public Mark withLabel(String other) {
    return new Mark(lane, other, start, end, box, confidence, detail);
  }

  /** At other times: a moment, if there is no end. */
  public Mark moved(Time from, Optional<Time> until) {
    return new Mark(lane, label, from, until, box, confidence, detail);
  }

  /** A model's mark as a person's, which says where it came from and claims no confidence. */
  public Mark adoptedFrom(Author.Model model) {
    return new Mark(
        lane, label, start, end, box, OptionalDouble.empty(), detail.adoptedFrom(model));
  }

  Mark as(LaneLabel other) {
    return new Mark(other.lane(), other.label(), start, end, box, confidence, detail);
  }

  Mark after(Time delay) {
    return new Mark(lane, label, start.plus(delay), end.map(delay::plus), box, confidence, detail);
  }

  public LaneLabel laneLabel() {
    return new LaneLabel(lane, label);
  }

  public Layer layer() {
    return box.isPresent() ? Layer.BOXES : Layer.FLAGS;
  }

  /** The time that it takes up, which for a moment is one microsecond. */
  public TimeRange range() {
    return new TimeRange(start, end.orElseGet(() -> start.plus(new Time(1))));
  }

  /** The two things that are said of a label, often by different people and on different frames. */
  public enum Layer {
    /** When it is there: the marks without a box. */
    FLAGS,
    /** Where it is. */
    BOXES
  }
}
