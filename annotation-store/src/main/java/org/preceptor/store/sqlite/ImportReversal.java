package org.preceptor.store.sqlite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.api.ImportLog;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.history.Revision;

/** Takes back the revisions of one import, within the caller's transaction. */
record ImportReversal(
    Handle sql, CaseStore cases, Journal journal, Author editor, Predicate<Case> inUse) {
  /** Each entry that the import wrote to: its state before, and whether it is still as imported. */
  private static final String CHANGES =
      """
      WITH touched AS (
        SELECT r.entry_id, min(r.sequence) AS first, max(r.sequence) AS last
        FROM import_revisions i JOIN revisions r ON r.sequence = i.revision
        WHERE i.import = ? GROUP BY r.entry_id)
      SELECT e.id, e.case_id, e.kind, earlier.document AS before,
             imported.document = latest.document AS intact
      FROM touched t
      JOIN entries e ON e.id = t.entry_id
      JOIN revisions imported ON imported.sequence = t.last
      JOIN revisions latest ON latest.sequence =
        coalesce(e.pinned, (SELECT max(sequence) FROM revisions WHERE entry_id = e.id))
      LEFT JOIN revisions earlier
        ON earlier.id = (SELECT parent_id FROM revisions WHERE sequence = t.first)
      ORDER BY t.first
      """;

  private record Change(
      String entry, CaseId caseId, boolean ofDetails, Optional<String> before, boolean intact) {}

  ImportLog.Undone undo(ImportLog.Entry entry) {
    List<CaseLabel> restored = new ArrayList<>();
    List<CaseLabel> removed = new ArrayList<>();
    List<CaseLabel> kept = new ArrayList<>();
    changesOf(entry)
        .forEach(
            (id, changes) -> {
              Case subject =
                  cases
                      .find(id)
                      .orElseThrow(
                          () ->
                              new BadInputException(
                                  "A case of this import has been deleted. Bring it back or purge"
                                      + " it first."));
              if (changes.stream().anyMatch(each -> !each.ofDetails() && !each.intact())) {
                kept.add(subject.label());
              } else {
                (reverse(subject, changes) ? restored : removed).add(subject.label());
              }
            });
    return new ImportLog.Undone(entry, restored, removed, kept);
  }

  private Map<CaseId, List<Change>> changesOf(ImportLog.Entry entry) {
    return sql.select(CHANGES, entry.number())
        .map(
            (row, context) ->
                new Change(
                    row.getString("id"),
                    CaseId.parse(row.getString("case_id")),
                    Revision.Kind.valueOf(row.getString("kind")) == Revision.Kind.CASE,
                    Optional.ofNullable(row.getString("before")),
                    row.getBoolean("intact")))
        .collect(Collectors.groupingBy(Change::caseId, LinkedHashMap::new, Collectors.toList()));
  }

  /** Returns whether the case is still there. */
  private boolean reverse(Case subject, List<Change> changes) {
    changes.stream().filter(each -> !each.ofDetails()).forEach(this::restore);
    Optional<Change> details =
        changes.stream().filter(each -> each.ofDetails() && each.intact()).findFirst();
    if (details.isEmpty()) {
      return true;
    }
    if (details.get().before().isPresent()) {
      restoreDetails(subject, details.get());
      return true;
    }
    return inUse.test(subject) || !removeIfBare(subject.id().toString());
  }

  private void restore(Change change) {
    journal.restore(sql, change.entry(), change.before().orElse(Journal.WITHDRAWN), editor);
  }

  /** An import changes only these. Later work in the new procedure keeps the case in it. */
  private void restoreDetails(Case subject, Change change) {
    String before = change.before().orElseThrow();
    boolean sameProcedure =
        sql.select("SELECT ? ->> 'procedure' = ?", before, subject.procedure().id())
            .mapTo(boolean.class)
            .one();
    if (sameProcedure
        || !hasWork(
            subject.id().toString(),
            "e.kind IN ('TRACK', 'PHASE_RUN', 'MARKS', 'MODEL_MARKS') AND e.lane NOT IN ('%s', '%s')"
                .formatted(Lane.COMMENTS, Lane.OPERATOR))) {
      sql.createUpdate(
              """
              UPDATE cases SET trainee = :before ->> 'trainee', procedure_id = :before ->> 'procedure',
                procedure_version = :before ->> 'procedureVersion'
              WHERE id = :id
              """)
          .bind("before", before)
          .bind("id", subject.id().toString())
          .execute();
      restore(change);
    }
  }

  private boolean removeIfBare(String id) {
    boolean assigned =
        sql.select("SELECT count(*) > 0 FROM assignments WHERE case_id = ?", id)
            .mapTo(boolean.class)
            .one();
    if (assigned || hasWork(id, "e.kind <> 'CASE'")) {
      return false;
    }
    sql.execute(
        "DELETE FROM revisions WHERE entry_id IN (SELECT id FROM entries WHERE case_id = ?)", id);
    sql.execute("DELETE FROM entries WHERE case_id = ?", id);
    sql.execute("DELETE FROM cases WHERE id = ?", id);
    return true;
  }

  private boolean hasWork(String caseId, String ofKinds) {
    return sql.select(
            "SELECT count(*) > 0 " + Journal.CURRENT + ofKinds + " AND e.case_id = ?", caseId)
        .mapTo(boolean.class)
        .one();
  }
}
