package org.preceptor.app.workflow.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Where to look for a safety check: just before the step that it precedes. This finds the place,
 * and judges nothing.
 *
 * @param reason a sentence that says what the place is, and whose work it was taken from
 */
public record CheckMoment(Time time, String reason) {
  private static final Time LEAD = Time.ofSeconds(2);

  /** By the rater's phases, or else another's, or else the model's. Nothing if none can tell. */
  public static Optional<CheckMoment> of(SafetyCheck check, CaseWork work, Author rater) {
    List<AuthoredTrack> tracks =
        ownFirst(work.allTracks(), AuthoredTrack::author, rater)
            .filter(each -> check.dueIn(each.track()).isPresent())
            .toList();
    // A phase that was begun and never ended runs on to the end, which says little about the step.
    return tracks.stream()
        .filter(each -> check.dueIn(each.track()).orElseThrow().isBefore(each.track().end()))
        .findFirst()
        .or(() -> tracks.stream().findFirst())
        .map(track -> in(track, check, work, rater));
  }

  private static CheckMoment in(
      AuthoredTrack track, SafetyCheck check, CaseWork work, Author rater) {
    Procedure procedure = work.subject().procedure();
    Time due = check.dueIn(track.track()).orElseThrow();
    String by = ", by " + whose(track.author(), rater) + " phases.";
    Optional<Segment> step =
        track.track().segments().stream()
            .filter(each -> each.phase().equals(check.precedes()))
            .findFirst();
    if (step.isEmpty()) {
      return before(due, "The end of " + name(procedure, check.orEndOf().orElseThrow()) + by);
    }
    return instrumentOf(check, procedure)
        .flatMap(instrument -> firstUse(instrument, step.get().range(), work, rater))
        .orElseGet(() -> before(due, "Just before " + name(procedure, check.precedes()) + by));
  }

  /** The first of the procedure's units that belongs to that step alone, such as the clipper. */
  private static Optional<LaneLabel> instrumentOf(SafetyCheck check, Procedure procedure) {
    return procedure.units().stream()
        .filter(unit -> unit.phases().equals(List.of(check.precedes())))
        .findFirst()
        .flatMap(unit -> procedure.laneLabel(unit.name()));
  }

  private static Optional<CheckMoment> firstUse(
      LaneLabel instrument, TimeRange step, CaseWork work, Author rater) {
    return ownFirst(work.currentMarks(), AuthoredMarks::author, rater)
        .flatMap(
            each ->
                each.marks().marks().stream()
                    .filter(mark -> mark.laneLabel().equals(instrument))
                    .filter(mark -> mark.range().within(step).isPresent())
                    .limit(1)
                    .map(
                        mark ->
                            before(
                                mark.start(),
                                "Just before the %s comes in, by %s marks."
                                    .formatted(
                                        Names.key(mark.label()), whose(each.author(), rater)))))
        .findFirst();
  }

  /** The rest keep their order, in which people come before models. */
  private static <T> Stream<T> ownFirst(List<T> all, Function<T, Author> author, Author rater) {
    return all.stream().sorted(Comparator.comparing(each -> !author.apply(each).is(rater)));
  }

  private static CheckMoment before(Time step, String reason) {
    return new CheckMoment(step.max(LEAD).minus(LEAD), reason);
  }

  private static String name(Procedure procedure, String phaseId) {
    return procedure.phase(phaseId).map(Phase::name).orElse(phaseId);
  }

  private static String whose(Author author, Author rater) {
    if (author instanceof Author.Model) {
      return author.name() + "'s draft";
    }
    return author.is(rater) ? "your" : author.name() + "'s";
  }
}
