package org.preceptor.app.workflow.review;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.history.SignedReport;

/**
 * The goals that carry over to a case from the trainee's previous signed one. They tell who the
 * trainee is, so are never shown in blind mode.
 *
 * @param from the case in which they were set
 */
public record PreviousGoals(Case from, List<String> goals) {
  private record Signing(Case subject, Instant time, List<String> goals) {
    CaseOrder order() {
      return CaseOrder.of(subject, time);
    }
  }

  /** Nothing if the case has no trainee, it is their first, or the one before it set no goal. */
  public static Optional<PreviousGoals> of(Store store, Case subject) {
    if (subject.traineeKey().isEmpty()) {
      return Optional.empty();
    }
    Instant firstSigned =
        store.signedReports().of(subject.id()).stream()
            .findFirst()
            .map(SignedReport::signedAt)
            .orElseGet(Instant::now);
    CaseOrder own = CaseOrder.of(subject, firstSigned);
    return store.cases().all().stream()
        .filter(other -> !other.id().equals(subject.id()))
        .filter(other -> other.traineeKey().equals(subject.traineeKey()))
        .filter(other -> other.synthetic() == subject.synthetic())
        .flatMap(other -> signing(store, other).stream())
        .filter(other -> other.order().compareTo(own) < 0)
        .max(Comparator.comparing(Signing::order))
        .filter(last -> !last.goals.isEmpty())
        .map(last -> new PreviousGoals(last.subject, last.goals));
  }

  /** Of several signers, the last who set goals speaks for the case. */
  private static Optional<Signing> signing(Store store, Case subject) {
    List<Assessment> signed =
        store.work().byPeopleOn(subject.id()).assessments().stream()
            .filter(Assessment::isSigned)
            .toList();
    // While a case is being amended, what was signed still stands.
    Stream<Assessment> standing =
        signed.isEmpty()
            ? store.signedReports().of(subject.id()).stream()
                .flatMap(report -> report.work().assessmentBy(report.rater()).stream())
            : signed.stream();
    return standing
        .map(each -> new Signing(subject, each.signedAt().orElseThrow(), each.debrief().goals()))
        .max(
            Comparator.comparing((Signing each) -> !each.goals.isEmpty())
                .thenComparing(Signing::time));
  }
}
