package org.preceptor.app.workflow.teach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A time in which one label is marked on a case, with short gaps closed so that it plays as a clip.
 *
 * @param notes those of the marks in it
 * @param draftBy the model that marked it, where no person marked the label or looked for it
 */
record MarkedStretch(String label, TimeRange range, List<String> notes, Optional<Author> draftBy) {
  /** What is shown on either side of a moment, and the longest gap that is closed. */
  static final Time MARGIN = Time.ofSeconds(5);

  /** Those of the wanted marks in any of the procedure's lanes, in order of time. */
  static List<MarkedStretch> in(CaseWork work, Predicate<Mark> wanted) {
    MarkSet people = MarkSet.of(work.marks().stream().map(AuthoredMarks::marks).toList());
    Set<LaneLabel> theirs = people.labels();
    Optional<Author> model = work.latestPhaseRun().map(PhaseRun::model);
    MarkSet drafted = model.map(work::marksBy).orElse(MarkSet.EMPTY);
    return work.subject().procedure().laneLabels().stream()
        .flatMap(
            what ->
                theirs.contains(what)
                    ? of(what, people, wanted, Optional.empty())
                    : of(what, drafted, wanted, model))
        .sorted(Comparator.comparing(each -> each.range.start()))
        .toList();
  }

  /** For an audience too, which must not take a model's word for a person's. */
  String title() {
    return label + draftBy.map(model -> " (draft by " + model.name() + ")").orElse("");
  }

  private static Stream<MarkedStretch> of(
      LaneLabel what, MarkSet all, Predicate<Mark> wanted, Optional<Author> draftBy) {
    List<Mark> marks =
        all.marks().stream().filter(mark -> mark.laneLabel().equals(what)).filter(wanted).toList();
    List<Mark> noted = marks.stream().filter(mark -> mark.detail().note().isPresent()).toList();
    return TimeRange.union(marks.stream().map(MarkedStretch::withMarginAfter).toList()).stream()
        .map(joined -> new TimeRange(joined.start(), joined.end().minus(MARGIN)))
        .map(range -> new MarkedStretch(what.label(), range, notesIn(range, noted), draftBy));
  }

  private static TimeRange withMarginAfter(Mark mark) {
    Time start = mark.start();
    return new TimeRange(
        mark.end().isPresent() ? start : start.minus(MARGIN.min(start)),
        mark.end().orElse(start.plus(MARGIN)).plus(MARGIN));
  }

  private static List<String> notesIn(TimeRange range, List<Mark> marks) {
    return marks.stream()
        .filter(mark -> range.contains(mark.start()))
        .flatMap(mark -> mark.detail().note().stream())
        .toList();
  }
}
