package org.preceptor.store.domain;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.timeline.Time;

/**
 * One operation.
 *
 * @param procedure the version that its tracks are labelled under
 * @param rubric the version that it is scored under
 * @param synthetic whether it was generated, which must be said wherever it is shown
 * @param parts its videos, end to end on one clock; none when only labels or scores were imported
 */
public record Case(
    CaseId id,
    CaseLabel label,
    Procedure procedure,
    Rubric rubric,
    CaseDetails details,
    boolean synthetic,
    List<VideoPart> parts) {

  public Case {
    parts = List.copyOf(parts);
  }

  /** A new case with no video yet. It is real, whatever its procedure. */
  public static Case create(CaseLabel label, Procedure procedure, Rubric rubric) {
    return new Case(CaseId.random(), label, procedure, rubric, CaseDetails.NONE, false, List.of());
  }

  /** A new synthetic case, for the generator to give its video. */
  public static Case generated(CaseLabel label, Procedure procedure, Rubric rubric) {
    return new Case(CaseId.random(), label, procedure, rubric, CaseDetails.NONE, true, List.of());
  }

  public Optional<String> trainee() {
    return details.trainee();
  }

  /** Equal for the cases of one person: see {@link Names#personKey}. */
  public Optional<String> traineeKey() {
    return trainee().map(Names::personKey);
  }

  public Optional<LocalDate> date() {
    return details.date();
  }

  public boolean hasVideo() {
    return !parts.isEmpty();
  }

  /** The length of its video, which is zero when it has none. */
  public Time duration() {
    return parts.stream().map(VideoPart::duration).reduce(Time.ZERO, Time::plus);
  }

  /** Refuses work that does not fit its procedure or its rubric. */
  public void check(Work work) {
    if (work instanceof AuthoredTrack marked) {
      procedure.check(marked.track());
    } else if (work instanceof Assessment scored) {
      rubric.check(scored);
      procedure.check(scored.debrief());
    } else if (work instanceof LaneMarks marked) {
      procedure.check(marked.marks());
      rubric.check(marked.marks());
    }
  }

  /** The same phases, the same items and scale, and both real or both synthetic. */
  public boolean isComparableWith(Case other) {
    return synthetic == other.synthetic
        && procedure.poolsWith(other.procedure)
        && rubric.poolsWith(other.rubric);
  }

  public Case withLabel(CaseLabel other) {
    return new Case(id, other, procedure, rubric, details, synthetic, parts);
  }

  public Case withParts(List<VideoPart> videos) {
    return new Case(id, label, procedure, rubric, details, synthetic, videos);
  }

  public Case withDetails(CaseDetails other) {
    return new Case(id, label, procedure, rubric, other, synthetic, parts);
  }

  public Case withTrainee(String name) {
    return withDetails(details.withTrainee(name));
  }

  public Case withDate(LocalDate day) {
    return withDetails(details.withDate(day));
  }

  public Case withProcedure(Procedure other) {
    return new Case(id, label, other, rubric, details, synthetic, parts);
  }

  public Case withRubric(Rubric other) {
    return new Case(id, label, procedure, other, details, synthetic, parts);
  }
}
