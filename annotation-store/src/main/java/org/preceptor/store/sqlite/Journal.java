package org.preceptor.store.sqlite;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Revision;

/** The append-only revisions of every entry. All methods run within the caller's transaction. */
final class Journal {
  private static final String CURRENT =
      """
      SELECT e.case_id, r.document FROM entries e
      JOIN revisions r ON r.sequence = (SELECT max(sequence) FROM revisions WHERE entry_id = e.id)
      WHERE e.kind = ?
      """;

  private final Clock clock;

  Journal(Clock clock) {
    this.clock = clock;
  }

  /** Appends to the author's own entry of this kind. */
  void appendOwn(Handle sql, CaseId id, Revision.Kind kind, Author author, Object value) {
    String authorId = authorId(sql, author);
    append(sql, entryId(sql, id, kind, authorId), authorId, value);
  }

  /** Appends to the case's one entry of this kind, which anybody may edit. */
  void appendShared(Handle sql, CaseId id, Revision.Kind kind, Author editor, Object value) {
    append(sql, entryId(sql, id, kind, null), authorId(sql, editor), value);
  }

  /** The current values of a kind, in the order in which their entries began. */
  <T> List<T> oldestFirst(Handle sql, CaseId id, Revision.Kind kind, Class<T> type) {
    return current(sql, "ORDER BY e.sequence", id, kind, type);
  }

  /** {@link #oldestFirst} for every case at once. */
  <T> Map<CaseId, List<T>> ofEveryCase(Handle sql, Revision.Kind kind, Class<T> type) {
    return sql.select(CURRENT + "ORDER BY e.sequence", kind)
        .map(
            (row, context) ->
                Map.entry(
                    new CaseId(UUID.fromString(row.getString("case_id"))),
                    Documents.read(row.getString("document"), type)))
        .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, toList())));
  }

  /** The current values of a kind, starting with the one saved last. */
  <T> List<T> newestFirst(Handle sql, CaseId id, Revision.Kind kind, Class<T> type) {
    return current(sql, "ORDER BY r.sequence DESC", id, kind, type);
  }

  List<Revision> history(Handle sql, CaseId id) {
    return sql.select(
            """
            SELECT r.id, r.parent_id, r.time, e.kind, a.kind AS author_kind, a.name
            FROM revisions r JOIN entries e ON e.id = r.entry_id JOIN authors a ON a.id = r.author_id
            WHERE e.case_id = ? ORDER BY r.sequence
            """,
            id.toString())
        .map(
            (row, context) ->
                new Revision(
                    UUID.fromString(row.getString("id")),
                    Optional.ofNullable(row.getString("parent_id")).map(UUID::fromString),
                    Revision.Kind.valueOf(row.getString("kind")),
                    author(row.getString("author_kind"), row.getString("name")),
                    Instant.parse(row.getString("time"))))
        .list();
  }

  private static <T> List<T> current(
      Handle sql, String order, CaseId id, Revision.Kind kind, Class<T> type) {
    return sql.select(CURRENT + "AND e.case_id = ? " + order, kind, id.toString())
        .map((row, context) -> Documents.read(row.getString("document"), type))
        .list();
  }

  private void append(Handle sql, String entryId, String authorId, Object value) {
    sql.createUpdate(
            """
            INSERT INTO revisions (id, entry_id, parent_id, author_id, time, document)
            VALUES (:id, :entry,
              (SELECT id FROM revisions WHERE entry_id = :entry ORDER BY sequence DESC LIMIT 1),
              :author, :time, :document)
            """)
        .bind("id", UUID.randomUUID().toString())
        .bind("entry", entryId)
        .bind("author", authorId)
        .bind("time", clock.instant().toString())
        .bind("document", Documents.write(value))
        .execute();
  }

  private static String entryId(Handle sql, CaseId id, Revision.Kind kind, @Nullable String owner) {
    sql.execute(
        "INSERT INTO entries (id, case_id, kind, owner_id) VALUES (?, ?, ?, ?) ON CONFLICT DO"
            + " NOTHING",
        UUID.randomUUID().toString(),
        id.toString(),
        kind,
        owner);
    return sql.select(
            "SELECT id FROM entries WHERE case_id = ? AND kind = ? AND owner_id IS ?",
            id.toString(),
            kind,
            owner)
        .mapTo(String.class)
        .one();
  }

  private static String authorId(Handle sql, Author author) {
    String key = Names.key(author.name());
    sql.execute(
        "INSERT INTO authors VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        UUID.randomUUID().toString(),
        author.kind(),
        author.name(),
        key);
    return sql.select("SELECT id FROM authors WHERE kind = ? AND name_key = ?", author.kind(), key)
        .mapTo(String.class)
        .one();
  }

  private static Author author(String kind, String name) {
    return switch (kind) {
      case "human" -> new Author.Person(name);
      case "model" -> new Author.Model(name);
      case "synthetic" -> new Author.Generator();
      default -> throw new IllegalStateException("Unknown kind of author: " + kind);
    };
  }
}
