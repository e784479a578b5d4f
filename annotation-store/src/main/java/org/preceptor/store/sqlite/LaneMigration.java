package org.preceptor.store.sqlite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.json.EarlierDocuments;

/**
 * Gives each lane its own entry, out of earlier releases' assessments and marks. Every revision is
 * carried over with its ancestry, so history, undoing an import and merging go on as they were.
 */
record LaneMigration(Handle sql) {
  private record Source(String entry, CaseId caseId, boolean ofMarks) {}

  /** {@code lanes} is absent if it cannot be read. */
  private record Row(
      long sequence,
      UUID id,
      Optional<UUID> parent,
      List<UUID> ancestors,
      boolean withdrawn,
      Optional<List<LaneMarks>> lanes) {
    Stream<LaneMarks> held() {
      return lanes.stream().flatMap(List::stream);
    }
  }

  void run() {
    sql.select(
            "SELECT id, case_id, kind = 'MARKS' FROM entries WHERE kind IN ('ASSESSMENT', 'MARKS')"
                + " AND lane = '' ORDER BY sequence")
        .map(
            (row, context) ->
                new Source(row.getString(1), CaseId.parse(row.getString(2)), row.getBoolean(3)))
        .list()
        .forEach(this::split);
  }

  private void split(Source source) {
    List<Row> rows = rows(source);
    // What came from another laptop may have emptied a lane that is still filled there.
    boolean received = rows.stream().anyMatch(row -> !row.ancestors.isEmpty());
    Map<String, LaneMarks> blanks = new TreeMap<>();
    rows.stream()
        .flatMap(Row::held)
        .filter(lane -> received || !lane.marks().isEmpty())
        .forEach(lane -> blanks.putIfAbsent(lane.lane(), lane.with(MarkSet.EMPTY)));
    blanks.values().forEach(blank -> copy(source, rows, blank));
    if (source.ofMarks && rows.stream().allMatch(row -> row.lanes.isPresent())) {
      sql.execute("DELETE FROM revisions WHERE entry_id = ?", source.entry);
      sql.execute("DELETE FROM entries WHERE id = ?", source.entry);
    }
  }

  private void copy(Source source, List<Row> rows, LaneMarks blank) {
    String lane = blank.lane();
    String entry = UUID.randomUUID().toString();
    sql.execute(
        """
        INSERT INTO entries (id, case_id, kind, owner_id, begun, contested, lane)
        SELECT ?, case_id, 'MARKS', owner_id, begun, contested, ? FROM entries WHERE id = ?
        """,
        entry,
        lane,
        source.entry);
    for (Row row : rows) {
      UUID id = EarlierDocuments.idOfPart(row.id, lane);
      LaneMarks marks =
          row.held().filter(each -> each.lane().equals(lane)).findFirst().orElse(blank);
      sql.execute(
          """
          INSERT INTO revisions (id, entry_id, parent_id, author_id, time, document, origin)
          SELECT ?, ?, ?, author_id, time, ?, sequence FROM revisions WHERE sequence = ?
          """,
          id.toString(),
          entry,
          row.parent.map(parent -> EarlierDocuments.idOfPart(parent, lane).toString()),
          row.withdrawn ? Journal.WITHDRAWN : LaneDocuments.write(sql, source.caseId, marks),
          row.sequence);
      sql.execute(
          "INSERT INTO import_revisions SELECT (SELECT max(sequence) FROM revisions), import FROM"
              + " import_revisions WHERE revision = ?",
          row.sequence);
      if (!row.ancestors.isEmpty()) {
        Lineage.record(
            sql,
            id,
            row.ancestors.stream().map(each -> EarlierDocuments.idOfPart(each, lane)).toList());
      }
    }
    sql.execute(
        """
        UPDATE entries SET pinned = (
          SELECT sequence FROM revisions
          WHERE entry_id = entries.id AND origin = (SELECT pinned FROM entries old WHERE old.id = ?))
        WHERE id = ?
        """,
        source.entry,
        entry);
  }

  private List<Row> rows(Source source) {
    return sql.select(
            """
            SELECT sequence, id, parent_id, ancestors, document
            FROM revisions LEFT JOIN lineages ON revision_id = id WHERE entry_id = ? ORDER BY sequence
            """,
            source.entry)
        .map(
            (row, context) ->
                new Row(
                    row.getLong(1),
                    UUID.fromString(row.getString(2)),
                    Optional.ofNullable(row.getString(3)).map(UUID::fromString),
                    Stream.ofNullable(row.getString(4))
                        .flatMap(String::lines)
                        .map(UUID::fromString)
                        .toList(),
                    row.getString(5).equals(Journal.WITHDRAWN),
                    lanesOf(row.getString(5))))
        .list();
  }

  /** One damaged revision must not keep the project shut. It stays, for a check to find. */
  private static Optional<List<LaneMarks>> lanesOf(String document) {
    try {
      return Optional.of(EarlierDocuments.lanesOf(document));
    } catch (BadInputException damaged) {
      return Optional.empty();
    }
  }
}
