package org.preceptor.store.sqlite;

import java.util.Comparator;
import java.util.List;
import org.preceptor.store.api.SignedReportStore;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.json.Documents;

final class SqliteSignedReports implements SignedReportStore {
  private static final String UNSEALED =
      "SELECT DISTINCT e.case_id "
          + Journal.CURRENT
          + """
          e.kind = 'ASSESSMENT' AND iif(json_valid(r.document), r.document ->> 'signedAt', NULL) NOTNULL
          AND e.case_id IN (SELECT id FROM cases WHERE NOT deleted)
          AND NOT EXISTS (
            SELECT 1 FROM signed_reports s
            WHERE s.case_id = e.case_id AND s.signed_at = r.document ->> 'signedAt'
              AND s.rater_key = (SELECT name_key FROM authors WHERE id = e.owner_id))
          """;

  private final Database database;
  private final WorkStore work;

  SqliteSignedReports(Database database, WorkStore work) {
    this.database = database;
    this.work = work;
  }

  @Override
  public List<SignedReport> of(CaseId id) {
    return database.read(
        sql ->
            sql
                .select("SELECT document FROM signed_reports WHERE case_id = ?", id.toString())
                .map((row, context) -> Documents.read(row.getBytes(1), SignedReport.class))
                .list()
                .stream()
                .sorted(Comparator.comparing(SignedReport::signedAt))
                .toList());
  }

  @Override
  public void keep(SignedReport report) {
    database.remember(
        sql ->
            sql.execute(
                """
                INSERT INTO signed_reports VALUES (?, ?, ?, ?)
                ON CONFLICT DO UPDATE
                SET document = json_set(document, '$.stills', excluded.document -> 'stills')
                WHERE document ->> 'stills' ISNULL
                """,
                report.work().subject().id().toString(),
                Names.key(report.rater().name()),
                report.signedAt().toString(),
                Documents.write(report)));
  }

  @Override
  public void sealTheRest() {
    List<String> cases = database.texts(UNSEALED);
    if (!cases.isEmpty()) {
      database.remember(
          sql -> {
            cases.forEach(id -> seal(work.on(CaseId.parse(id))));
            return sql;
          });
    }
  }

  private void seal(CaseWork stored) {
    List<SignedReport> kept = of(stored.subject().id());
    stored.assessments().stream()
        .filter(each -> each.isSigned() && kept.stream().noneMatch(report -> report.seals(each)))
        .forEach(each -> keep(SignedReport.of(stored, each, kept).late()));
  }
}
