package org.preceptor.app.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Debrief;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.SafetyCheck;

/**
 * One of the few findings that head a report.
 *
 * @param note what the value means, which may be nothing
 * @param tone "safe" or "unsafe" for a check, "figure" for a score, and else "plain"
 */
record Headline(String name, String value, String note, String tone) {
  static final String AUTONOMY = "Autonomy";

  private static final String FIGURE = "figure";

  /** Those that the rater has given. */
  static List<Headline> of(Assessment assessment, Case subject) {
    Rubric rubric = subject.rubric();
    Debrief debrief = assessment.debrief();
    Stream<Headline> checks =
        subject.procedure().checks().stream()
            .flatMap(check -> of(check, debrief.rating(check.id())).stream());
    return Stream.concat(
            Stream.of(total(assessment, rubric), overall(assessment, rubric), autonomy(debrief))
                .flatMap(Optional::stream),
            checks)
        .toList();
  }

  static Optional<Headline> of(SafetyCheck check, CheckRating rating) {
    return rating
        .outcome()
        .map(
            outcome ->
                new Headline(
                    check.name(),
                    outcome.title(),
                    outcome == CheckRating.Outcome.BAILED_OUT
                        ? "A safe outcome, and no failure."
                        : "",
                    outcome.isSafe() ? "safe" : "unsafe"));
  }

  private static Optional<Headline> total(Assessment assessment, Rubric rubric) {
    return ItemTotal.of(assessment.scores(), rubric)
        .map(
            total ->
                new Headline(
                    "Total",
                    total.points() + " of " + total.most(),
                    total.items() == rubric.items().size()
                        ? rubric.name()
                        : "%d of %d items assessed".formatted(total.items(), rubric.items().size()),
                    FIGURE));
  }

  private static Optional<Headline> overall(Assessment assessment, Rubric rubric) {
    return assessment
        .overall()
        .filter(score -> score.points().isPresent())
        .map(
            score ->
                new Headline(
                    rubric.overall().name(),
                    score.text() + " of " + rubric.scale().max(),
                    "",
                    FIGURE));
  }

  private static Optional<Headline> autonomy(Debrief debrief) {
    return debrief
        .autonomy()
        .overall()
        .map(level -> new Headline(AUTONOMY, level.title(), level.anchor(), "plain"));
  }
}
