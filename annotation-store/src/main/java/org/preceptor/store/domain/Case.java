package org.preceptor.store.domain;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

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
    Optional<String> trainee,
    Optional<LocalDate> date,
    boolean synthetic,
    List<VideoPart> parts) {
  public Case {
    trainee = trainee.map(name -> Names.checked(name, "A trainee's name"));
    parts = List.copyOf(parts);
  }

  /** A new case with no video yet. It is synthetic if its procedure is. */
  public static Case create(CaseLabel label, Procedure procedure, Rubric rubric) {
    return new Case(
        CaseId.random(),
        label,
        procedure,
        rubric,
        Optional.empty(),
        Optional.empty(),
        procedure.synthetic(),
        List.of());
  }

  public boolean hasVideo() {
    return !parts.isEmpty();
  }

  /** The length of its video, which is zero when it has none. */
  public Time duration() {
    return parts.stream().map(VideoPart::duration).reduce(Time.ZERO, Time::plus);
  }

  public Case withParts(List<VideoPart> videos) {
    return new Case(id, label, procedure, rubric, trainee, date, synthetic, videos);
  }

  public Case withTrainee(String name) {
    return new Case(id, label, procedure, rubric, Optional.of(name), date, synthetic, parts);
  }

  public Case withDate(LocalDate day) {
    return new Case(id, label, procedure, rubric, trainee, Optional.of(day), synthetic, parts);
  }

  public Case withProcedure(Procedure other) {
    return new Case(id, label, other, rubric, trainee, date, synthetic, parts);
  }
}
