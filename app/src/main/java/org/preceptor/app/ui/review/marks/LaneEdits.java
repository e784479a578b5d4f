package org.preceptor.app.ui.review.marks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** What a rater's edits make of one lane of their marks. */
final class LaneEdits {
  private LaneEdits() {}

  /** What an edit of a mark is called in the history. */
  static String step(LaneLabel what) {
    return switch (what.lane()) {
      case Lane.COMMENTS -> "the change to your comments";
      case Lane.OPERATOR -> "the change to the takeovers";
      default -> "the change to your marks of " + what.label();
    };
  }

  /** A comment joins its lane only once it says something, and takeovers that touch become one. */
  static MarkSet with(MarkSet lane, Mark mark) {
    boolean silent = mark.detail().note().orElse("").isBlank() && mark.detail().drawing().isEmpty();
    return switch (mark.lane()) {
      case Lane.COMMENTS -> silent ? lane : lane.with(mark);
      case Lane.OPERATOR -> lane.withTakeovers(lane.with(mark).takeovers());
      default -> lane.with(mark);
    };
  }

  /** A drawing is on the first frame of its mark, and goes with it. */
  static Mark moved(Mark mark, Time start, Optional<Time> end) {
    List<Stroke> drawing =
        mark.detail().drawing().stream()
            .map(each -> new Stroke(start, each.tool(), each.ink(), each.path(), each.text()))
            .toList();
    return mark.moved(start, end).withDetail(mark.detail().withDrawing(drawing));
  }

  /** Says that every label was looked for in a range or, if that was said already, unsays it. */
  static MarkSet switchLookedThrough(MarkSet own, Lane lane, TimeRange range) {
    if (!lookedThrough(own, lane).gapsIn(range).isEmpty()) {
      return own.plus(
          new MarkSet(
              List.of(),
              lane.laneLabels().stream()
                  .map(what -> Coverage.of(what, Mark.Layer.FLAGS, List.of(range)))
                  .toList()));
    }
    TimeSet withdrawn = new TimeSet(List.of(range));
    return new MarkSet(
        own.marks(),
        own.coverage().stream()
            .map(each -> each.layer() == Mark.Layer.FLAGS ? each.without(withdrawn) : each)
            .toList());
  }

  /** The time in which all of a lane's labels were looked for. */
  static TimeSet lookedThrough(MarkSet own, Lane lane) {
    return lane.laneLabels().stream()
        .map(what -> own.lookedFor(what, Mark.Layer.FLAGS))
        .reduce(LaneEdits::common)
        .orElse(TimeSet.EMPTY);
  }

  /** Takes on a model's marks in a range, except where the rater has had their own say. */
  static MarkSet adopting(MarkSet own, MarkSet drafted, Author.Model model, TimeRange range) {
    Map<LaneLabel, TimeSet> free =
        drafted.labels().stream()
            .collect(
                Collectors.toMap(
                    what -> what, what -> new TimeSet(own.presence(what).known().gapsIn(range))));
    BiFunction<LaneLabel, List<TimeRange>, List<TimeRange>> adoptable =
        (what, time) -> common(new TimeSet(time), free.getOrDefault(what, TimeSet.EMPTY)).ranges();
    return own.plus(
        new MarkSet(
            drafted.marks().stream()
                .flatMap(
                    mark ->
                        adoptable.apply(mark.laneLabel(), List.of(mark.range())).stream()
                            .map(mark.adoptedFrom(model)::during))
                .toList(),
            drafted.coverage().stream()
                .map(
                    each ->
                        Coverage.of(
                            each.laneLabel(),
                            each.layer(),
                            adoptable.apply(each.laneLabel(), each.ranges())))
                .toList()));
  }

  private static TimeSet common(TimeSet one, TimeSet other) {
    return new TimeSet(
        one.ranges().stream()
            .flatMap(range -> new TimeSet(other.gapsIn(range)).gapsIn(range).stream())
            .toList());
  }
}
