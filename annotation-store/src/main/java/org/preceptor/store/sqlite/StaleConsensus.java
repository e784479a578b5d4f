package org.preceptor.store.sqlite;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.json.Documents;

/**
 * Finds the cases in which a rater's phases or scores are no longer what they were when the
 * consensus on them was saved.
 */
final class StaleConsensus {
  /** Each rater's work that is newer than the consensus of its kind, and what it was until then. */
  private static final String REVISED =
      """
      SELECT e.case_id, e.kind, r.document,
        (SELECT document FROM revisions WHERE entry_id = e.id AND sequence < agreed.sequence
         ORDER BY sequence DESC LIMIT 1)
      FROM entries c
      JOIN revisions agreed ON agreed.sequence =
        coalesce(c.pinned, (SELECT max(sequence) FROM revisions WHERE entry_id = c.id))
      JOIN entries e ON e.case_id = c.case_id AND e.kind = c.kind AND e.id <> c.id
      JOIN revisions r ON r.sequence =
        coalesce(e.pinned, (SELECT max(sequence) FROM revisions WHERE entry_id = e.id))
      WHERE c.owner_id = (SELECT id FROM authors WHERE kind = 'human' AND name_key = ?)
        AND c.kind IN (?, ?) AND agreed.document <> 'null' AND r.sequence > agreed.sequence
      """;

  private StaleConsensus() {}

  static Set<CaseId> all(Handle sql) {
    return among(query(sql, ""));
  }

  static boolean in(Handle sql, CaseId id) {
    return !among(query(sql, "AND c.case_id = ?").bind(3, id.toString())).isEmpty();
  }

  private static Query query(Handle sql, String condition) {
    return sql.select(
        REVISED + condition,
        Names.key(Reference.CONSENSUS.name()),
        Revision.Kind.TRACK,
        Revision.Kind.ASSESSMENT);
  }

  private static Set<CaseId> among(Query revised) {
    return revised.reduceResultSet(
        new HashSet<>(),
        (stale, row, context) -> {
          boolean track = row.getString(2).equals(Revision.Kind.TRACK.name());
          if (!verdict(row.getString(3), track).equals(verdict(row.getString(4), track))) {
            stale.add(CaseId.parse(row.getString(1)));
          }
          return stale;
        });
  }

  /** What a consensus is made from. Signing or rewording changes none of it. */
  private static List<?> verdict(@Nullable String document, boolean track) {
    if (document == null || document.equals(Journal.WITHDRAWN)) {
      return List.of();
    }
    if (track) {
      return Documents.read(document, AuthoredTrack.class).track().segments();
    }
    Assessment scored = Documents.read(document, Assessment.class);
    return scored.scores().isEmpty() && scored.overall().isEmpty()
        ? List.of()
        : List.of(scored.scores(), scored.overall());
  }
}
