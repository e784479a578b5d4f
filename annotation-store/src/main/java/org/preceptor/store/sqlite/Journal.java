package org.preceptor.store.sqlite;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.LaneMarks;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.json.Documents;

/** The append-only revisions of every entry. All methods run within the caller's transaction. */
final class Journal {
  /** The document of a revision after which its entry reads as if it had never been. */
  static final String WITHDRAWN = "null";

  /** Entries {@code e} with their current revisions {@code r}, up to a last condition. */
  static final String CURRENT =
      """
      FROM entries e JOIN revisions r
        ON r.sequence = coalesce(e.pinned, (SELECT max(sequence) FROM revisions WHERE entry_id = e.id))
      WHERE r.document <> 'null' AND
      """;

  private static final String OF_KIND = "SELECT e.case_id, r.document " + CURRENT + "e.kind = ? ";

  /** What tells one entry from another. Only a person's marks have a lane. */
  private record Key(CaseId id, Revision.Kind kind, @Nullable String owner, String lane) {}

  private final Clock clock;

  /** What {@link #ofEveryCase} last found, by revision. Those never change, so none goes stale. */
  private final Map<Revision.Kind, Map<String, ?>> lastRead = new EnumMap<>(Revision.Kind.class);

  Journal(Clock clock) {
    this.clock = clock;
  }

  /** Appends to the author's own entry of this kind. */
  void appendOwn(Handle sql, CaseId id, Revision.Kind kind, Author author, Object value) {
    String authorId = authorId(sql, author);
    append(sql, entryId(sql, id, kind, authorId), authorId, Documents.write(value));
  }

  /** Appends to the entry of the work's author, who need not be the editor. */
  UUID append(Handle sql, CaseId id, Work work, Author editor) {
    String entry = entryOf(sql, id, work, afterAllOthers(sql, id));
    return append(sql, entry, authorId(sql, editor), document(sql, id, work));
  }

  /** Ends an owner's entry of this kind. Its earlier revisions stay. */
  void withdraw(Handle sql, CaseId id, Revision.Kind kind, Author owner, Author editor) {
    append(sql, entryId(sql, id, kind, authorId(sql, owner)), authorId(sql, editor), WITHDRAWN);
  }

  /** Appends to an entry a document that it has held before. */
  void restore(Handle sql, String entryId, String document, Author editor) {
    append(sql, entryId, authorId(sql, editor), document);
  }

  /** The entry for a piece of work, which is made if it is new here. */
  String entryOf(Handle sql, CaseId id, Work work, long begun) {
    String owner = authorId(sql, work.author());
    Key key = new Key(id, kindOf(work), owner, work instanceof LaneMarks marks ? marks.lane() : "");
    return findEntry(sql, key).orElseGet(() -> newEntry(sql, key, begun));
  }

  /** Adds a revision that was made elsewhere, under its own id and time. */
  void insert(Handle sql, String entryId, Version version, Optional<UUID> parent) {
    sql.execute(
        """
        INSERT INTO revisions (id, entry_id, parent_id, author_id, time, document)
        VALUES (?, ?, ?, ?, ?, ?)
        """,
        version.id().toString(),
        entryId,
        parent.map(UUID::toString),
        authorId(sql, version.editor()),
        version.time().toString(),
        document(sql, version.caseId(), version.work()));
  }

  /** People's lanes, of which only those that are wanted are read in full. */
  List<LaneMarks> lanes(Handle sql, CaseId id, Predicate<LaneDocuments.Stored> wanted) {
    return oldestFirst(sql, id, Revision.Kind.MARKS, LaneDocuments.Stored.class).stream()
        .filter(wanted)
        .map(lane -> LaneDocuments.whole(sql, id, lane))
        .toList();
  }

  private static String document(Handle sql, CaseId id, Work work) {
    return work instanceof LaneMarks lane
        ? LaneDocuments.write(sql, id, lane)
        : Documents.write(work);
  }

  /** Appends to the case's one entry of this kind, which anybody may edit. */
  void appendShared(Handle sql, CaseId id, Revision.Kind kind, Author editor, Object value) {
    append(sql, entryId(sql, id, kind, null), authorId(sql, editor), Documents.write(value));
  }

  /** The current values of a kind, in the order in which their entries began. */
  <T> List<T> oldestFirst(Handle sql, CaseId id, Revision.Kind kind, Class<T> type) {
    return current(sql, "ORDER BY e.begun, r.id", id, kind, type);
  }

  /** {@link #oldestFirst} for every case at once. */
  <T> Map<CaseId, List<T>> ofEveryCase(Handle sql, Revision.Kind kind, Class<T> type) {
    record Place(CaseId subject, long begun, String revision) {}
    Map<String, ?> known = lastRead.getOrDefault(kind, Map.of());
    Map<String, T> values = new HashMap<>();
    DocumentBatches<T> unread = new DocumentBatches<>(type);
    // SQLite would copy every document to sort them.
    List<Place> places =
        sql.select("SELECT e.case_id, e.begun, r.id, r.document " + CURRENT + "e.kind = ?", kind)
            .reduceResultSet(
                new ArrayList<>(),
                (all, row, context) -> {
                  String revision = row.getString(3);
                  all.add(new Place(CaseId.parse(row.getString(1)), row.getLong(2), revision));
                  if (known.containsKey(revision)) {
                    values.put(revision, type.cast(known.get(revision)));
                  } else {
                    unread.add(revision, row.getBytes(4));
                  }
                  return all;
                });
    places.sort(Comparator.comparingLong(Place::begun).thenComparing(Place::revision));
    unread.putInto(values);
    lastRead.put(kind, values);
    return places.stream()
        .collect(
            groupingBy(Place::subject, mapping(place -> values.get(place.revision), toList())));
  }

  /** The current values of a kind, starting with the one saved last. */
  <T> List<T> newestFirst(Handle sql, CaseId id, Revision.Kind kind, Class<T> type) {
    return current(sql, "ORDER BY r.sequence DESC", id, kind, type);
  }

  private static <T> List<T> current(
      Handle sql, String order, CaseId id, Revision.Kind kind, Class<T> type) {
    return sql.select(OF_KIND + "AND e.case_id = ? " + order, kind, id.toString())
        .map((row, context) -> Documents.read(row.getString("document"), type))
        .list();
  }

  private UUID append(Handle sql, String entryId, String authorId, String document) {
    UUID id = UUID.randomUUID();
    sql.createUpdate(
            """
            INSERT INTO revisions (id, entry_id, parent_id, author_id, time, document)
            VALUES (:id, :entry,
                    (SELECT id FROM revisions WHERE sequence = coalesce(
                      (SELECT pinned FROM entries WHERE id = :entry),
                      (SELECT max(sequence) FROM revisions WHERE entry_id = :entry))),
                    :author, :time, :document)
            """)
        .bind("id", id.toString())
        .bind("entry", entryId)
        .bind("author", authorId)
        .bind("time", clock.instant().toString())
        .bind("document", document)
        .execute();
    sql.execute("UPDATE entries SET pinned = NULL WHERE id = ? AND pinned NOTNULL", entryId);
    return id;
  }

  private String entryId(Handle sql, CaseId id, Revision.Kind kind, @Nullable String owner) {
    Key key = new Key(id, kind, owner, "");
    return findEntry(sql, key).orElseGet(() -> newEntry(sql, key, afterAllOthers(sql, id)));
  }

  /** Now, unless the clock is behind the one that the case's last entry was begun by. */
  private long afterAllOthers(Handle sql, CaseId id) {
    return sql.select(
            "SELECT max(?, coalesce(max(begun), 0) + 1) FROM entries WHERE case_id = ?",
            ChronoUnit.MICROS.between(Instant.EPOCH, clock.instant()),
            id.toString())
        .mapTo(long.class)
        .one();
  }

  private static Optional<String> findEntry(Handle sql, Key key) {
    return sql.select(
            "SELECT id FROM entries WHERE case_id = ? AND kind = ? AND owner_id IS ? AND lane = ?",
            key.id.toString(),
            key.kind,
            key.owner,
            key.lane)
        .mapTo(String.class)
        .findOne();
  }

  private static String newEntry(Handle sql, Key key, long begun) {
    String entry = UUID.randomUUID().toString();
    sql.execute(
        "INSERT INTO entries (id, case_id, kind, owner_id, lane, begun) VALUES (?, ?, ?, ?, ?, ?)",
        entry,
        key.id.toString(),
        key.kind,
        key.owner,
        key.lane,
        begun);
    return entry;
  }

  private static Revision.Kind kindOf(Work work) {
    if (work instanceof LaneMarks) {
      return Revision.Kind.MARKS;
    }
    return work instanceof AuthoredTrack ? Revision.Kind.TRACK : Revision.Kind.ASSESSMENT;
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

  static Author author(String kind, String name) {
    return switch (kind) {
      case "human" -> new Author.Person(name);
      case "model" -> new Author.Model(name);
      case "synthetic" -> new Author.Generator();
      default -> throw new IllegalStateException("Unknown kind of author: " + kind);
    };
  }
}
