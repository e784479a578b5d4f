package org.preceptor.app.workflow.review;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import org.preceptor.store.domain.Case;

/**
 * A case's place among its trainee's. One with no date counts as done on the day of its signing.
 */
record CaseOrder(LocalDate day, Instant signedAt) implements Comparable<CaseOrder> {
  private static final Comparator<CaseOrder> IN_TIME =
      Comparator.comparing(CaseOrder::day).thenComparing(CaseOrder::signedAt);

  static CaseOrder of(Case subject, Instant signedAt) {
    return new CaseOrder(
        subject.date().orElseGet(() -> LocalDate.ofInstant(signedAt, ZoneId.systemDefault())),
        signedAt);
  }

  @Override
  public int compareTo(CaseOrder other) {
    return IN_TIME.compare(this, other);
  }
}
