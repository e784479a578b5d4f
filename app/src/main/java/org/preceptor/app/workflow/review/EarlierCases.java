package org.preceptor.app.workflow.review;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.CurvePoint;
import org.preceptor.store.domain.history.EarlierCase;
import org.preceptor.store.domain.history.SignedReport;

/** Finds the signed cases that lead up to one in its trainee's learning curve. */
final class EarlierCases {
  private record Done(CaseWork signed, CaseOrder order) {}

  private EarlierCases() {}

  /** Oldest first. There are none if the case has no trainee. */
  static List<EarlierCase> before(CaseWork work, Store store) {
    Case subject = work.subject();
    if (subject.traineeKey().isEmpty()) {
      return List.of();
    }
    Done own = done(work, store);
    return store.cases().all().stream()
        .filter(other -> !other.id().equals(subject.id()))
        .filter(
            other ->
                other.traineeKey().equals(subject.traineeKey()) && other.isComparableWith(subject))
        .flatMap(other -> store.work().byPeopleOn(other.id()).asFarAsSigned().stream())
        .map(signed -> done(signed, store))
        .filter(other -> other.order.compareTo(own.order) < 0)
        .sorted(Comparator.comparing(Done::order))
        .map(
            other ->
                new EarlierCase(
                    other.signed.subject().id(), Optional.of(CurvePoint.of(other.signed))))
        .toList();
  }

  private static Done done(CaseWork work, Store store) {
    Stream<Instant> sealed =
        store.signedReports().of(work.subject().id()).stream().map(SignedReport::signedAt);
    Stream<Instant> current = work.assessments().stream().flatMap(each -> each.signedAt().stream());
    Instant firstSigned =
        Stream.concat(sealed, current).min(Comparator.naturalOrder()).orElseGet(Instant::now);
    return new Done(work, CaseOrder.of(work.subject(), firstSigned));
  }
}
