package org.preceptor.store.sqlite;

import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.api.VersionStore;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Conflict;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.json.Documents;
import org.preceptor.store.json.EarlierDocuments;

final class SqliteVersions implements VersionStore {
  private final Database database;
  private final CaseStore cases;
  private final Journal journal;

  SqliteVersions(Database database, CaseStore cases, Journal journal) {
    this.database = database;
    this.cases = cases;
    this.journal = journal;
  }

  @Override
  public List<Version> latest(CaseId id) {
    return database.read(
        sql ->
            entries(sql, "case_id = ? AND kind IN ('TRACK', 'ASSESSMENT', 'MARKS')", id.toString())
                .stream()
                .flatMap(entry -> heads(sql, entry).stream())
                .toList());
  }

  @Override
  public boolean knows(Version version) {
    return database.read(
        sql ->
            entries(sql, "case_id = ?", version.caseId().toString()).stream()
                .anyMatch(entry -> new Lineage(sql, entry).knows(version.id())));
  }

  @Override
  public Arrival receive(Version version) {
    return database.write(
        sql -> {
          if (knows(version)) {
            return Arrival.KNOWN;
          }
          cases.require(version.caseId()).check(version.work());
          String entry = journal.entryOf(sql, version.caseId(), version.work(), version.begun());
          journal.insert(sql, entry, version, new Lineage(sql, entry).lastOf(version.ancestors()));
          Lineage.record(sql, version.id(), version.ancestors());
          List<Version> rivals = differing(heads(sql, entry));
          sql.execute(
              """
              UPDATE entries SET contested = ?, begun = min(begun, ?),
                pinned = (SELECT sequence FROM revisions WHERE id = ?)
              WHERE id = ?
              """,
              rivals.size() > 1,
              version.begun(),
              rivals.get(0).id().toString(),
              entry);
          return rivals.size() > 1 ? Arrival.CONFLICTING : Arrival.ADDED;
        });
  }

  @Override
  public List<Conflict> conflicts() {
    return database.read(
        sql ->
            entries(sql, "contested AND case_id IN (SELECT id FROM cases WHERE NOT deleted)")
                .stream()
                .map(entry -> differing(heads(sql, entry)))
                .filter(rivals -> rivals.size() > 1)
                .map(rivals -> new Conflict(cases.require(rivals.get(0).caseId()), rivals))
                .sorted(Comparator.comparing(each -> each.subject().label()))
                .toList());
  }

  @Override
  public void settle(Version kept, Author editor) {
    database.update(
        sql -> {
          cases.require(kept.caseId()).check(kept.work());
          String entry = journal.entryOf(sql, kept.caseId(), kept.work(), kept.begun());
          Lineage lineage = new Lineage(sql, entry);
          if (!lineage.heads().contains(kept.id())) {
            throw new BadInputException("That version has been changed meanwhile. Look again.");
          }
          Set<UUID> settled = new LinkedHashSet<>(lineage.heads());
          lineage.heads().forEach(head -> settled.addAll(lineage.ancestorsOf(head)));
          Lineage.record(sql, journal.append(sql, kept.caseId(), kept.work(), editor), settled);
          sql.execute("UPDATE entries SET contested = FALSE WHERE id = ?", entry);
        });
  }

  private static List<String> entries(Handle sql, String condition, Object... arguments) {
    return sql.select("SELECT id FROM entries WHERE " + condition + " ORDER BY begun", arguments)
        .mapTo(String.class)
        .list();
  }

  private static List<Version> heads(Handle sql, String entry) {
    Lineage lineage = new Lineage(sql, entry);
    return lineage.heads().stream()
        .flatMap(head -> version(sql, head, lineage.ancestorsOf(head)).stream())
        .sorted(Version.LATEST_FIRST)
        .toList();
  }

  /**
   * The same work, arrived at in two places, is no conflict. Nor is a lane that an upgrade left
   * empty.
   */
  private static List<Version> differing(List<Version> heads) {
    Map<Work, Version> firstOfEach = new LinkedHashMap<>();
    heads.stream()
        .filter(head -> !isLeftEmpty(head))
        .forEach(head -> firstOfEach.putIfAbsent(head.work(), head));
    return firstOfEach.isEmpty()
        ? heads.stream().limit(1).toList()
        : List.copyOf(firstOfEach.values());
  }

  private static boolean isLeftEmpty(Version head) {
    return EarlierDocuments.isPart(head.id())
        && head.work() instanceof LaneMarks lane
        && lane.marks().isEmpty();
  }

  /** A revision that withdrew the work is no version of it. */
  private static Optional<Version> version(Handle sql, UUID id, List<UUID> ancestors) {
    return sql.select(
            """
            SELECT e.case_id, e.kind, e.begun, r.time, r.document, a.kind AS author_kind, a.name
            FROM revisions r JOIN entries e ON e.id = r.entry_id JOIN authors a ON a.id = r.author_id
            WHERE r.id = ? AND r.document <> ?
            """,
            id.toString(),
            Journal.WITHDRAWN)
        .map(
            (row, context) ->
                new Version(
                    id,
                    CaseId.parse(row.getString("case_id")),
                    work(
                        sql,
                        CaseId.parse(row.getString("case_id")),
                        Revision.Kind.valueOf(row.getString("kind")),
                        row.getString("document")),
                    Journal.author(row.getString("author_kind"), row.getString("name")),
                    Instant.parse(row.getString("time")),
                    row.getLong("begun"),
                    ancestors))
        .findOne();
  }

  private static Work work(Handle sql, CaseId id, Revision.Kind kind, String document) {
    return switch (kind) {
      case TRACK -> Documents.read(document, AuthoredTrack.class);
      case MARKS -> LaneDocuments.read(sql, id, document);
      default -> Documents.read(document, Assessment.class);
    };
  }
}
