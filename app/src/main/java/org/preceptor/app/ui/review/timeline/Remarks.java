package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.EventRow;
import org.preceptor.app.draw.timeline.RemarkRow;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.review.marks.MarkWords;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/**
 * Everybody's comments, takeovers and events, which share one row so that it takes little height.
 */
final class Remarks {
  static final Remarks NONE = new Remarks(List.of(), List.of());

  private static final int MOST_HINTED = 3;
  private static final int LONGEST_HINTED_NOTE = 240;

  /** How near a pointer must be to a moment, in pixels. */
  private static final double REACH = 8;

  private final List<String> lanes;
  private final List<AuthoredMarks> all;
  private final MarkSet people;
  private final List<Comment> comments;
  private final List<TimeRange> takeovers;
  private final List<Mark> events;
  private final TimeSet looked;
  private final TimeSet drafted;

  private Remarks(List<String> lanes, List<AuthoredMarks> all) {
    this.lanes = lanes;
    this.all = all;
    Map<Boolean, List<MarkSet>> byModel =
        all.stream()
            .collect(
                Collectors.partitioningBy(
                    each -> each.author() instanceof Author.Model,
                    Collectors.mapping(AuthoredMarks::marks, Collectors.toList())));
    people = MarkSet.of(byModel.getOrDefault(false, List.of()));
    comments = people.comments();
    takeovers = people.takeovers();
    events = people.withoutFeedback().marks();
    looked = people.lookedThrough();
    drafted =
        new TimeSet(
            MarkSet.of(byModel.getOrDefault(true, List.of())).marks().stream()
                .map(Mark::range)
                .toList());
  }

  static Remarks of(CaseWork work) {
    List<String> lanes =
        work.subject().procedure().allLanes().stream()
            .filter(Lane::isRemarkedOn)
            .map(Lane::id)
            .toList();
    Stream<AuthoredMarks> model =
        work.latestPhaseRun().stream()
            .map(run -> new AuthoredMarks(run.model(), work.marksBy(run.model())));
    return new Remarks(
        lanes,
        Stream.concat(work.marks().stream(), model)
            .flatMap(
                by ->
                    lanes.stream().map(lane -> new AuthoredMarks(by.author(), by.marks().in(lane))))
            .toList());
  }

  /** The ids of the lanes that the row shows. */
  List<String> lanes() {
    return lanes;
  }

  boolean isEmpty() {
    return people.isEmpty() && drafted.ranges().isEmpty();
  }

  List<Shape> layOut(TimeScale scale, Palette palette) {
    return Stream.of(
            RemarkRow.layOut(comments, takeovers, scale, palette),
            EventRow.drafted(drafted, scale),
            EventRow.layOut(events, looked, scale, palette))
        .flatMap(List::stream)
        .toList();
  }

  String hint(TimeScale scale, double x) {
    Time time = scale.timeAt(x);
    Stream<String> marks =
        all.stream()
            .flatMap(
                by ->
                    by.marks().marks().stream()
                        .filter(
                            mark ->
                                mark.range().contains(time)
                                    || Math.abs(scale.x(mark.start()) - x) <= REACH)
                        .map(mark -> describe(mark, by.author())));
    return Stream.concat(
            marks.limit(MOST_HINTED),
            Stream.of(
                looked.contains(time)
                    ? "Looked through for events"
                    : "Not looked through for events"))
        .collect(Collectors.joining("\n\n"));
  }

  Optional<TimeRange> extent(Time time) {
    return people.marks().stream()
        .filter(mark -> mark.end().isPresent())
        .map(Mark::range)
        .filter(range -> range.contains(time))
        .findFirst();
  }

  private static String describe(Mark mark, Author by) {
    return "%s, %s · %s%s"
        .formatted(
            MarkWords.title(mark),
            MarkWords.clock(mark),
            by instanceof Author.Model ? "draft by " + by.name() : by.name(),
            mark.detail().note().map(note -> "\n" + shortened(note)).orElse(""));
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_HINTED_NOTE
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_HINTED_NOTE)) + "…";
  }
}
