package org.preceptor.store.sqlite;

import java.time.Clock;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.domain.teaching.Sketchbook;
import org.preceptor.store.json.Documents;

final class SqliteTeaching implements TeachingStore {
  private static final Author SCREENER = new Author.Model("Automatic screening");

  private final Database database;
  private final Journal journal;
  private final Clock clock;

  SqliteTeaching(Database database, Journal journal, Clock clock) {
    this.database = database;
    this.journal = journal;
    this.clock = clock;
  }

  @Override
  public List<Lesson> lessons() {
    return database
        .texts(
            """
            SELECT document FROM lesson_revisions
            WHERE sequence IN (SELECT max(sequence) FROM lesson_revisions GROUP BY lesson_id)
              AND document IS NOT NULL
            """)
        .stream()
        .map(text -> Documents.read(text, Lesson.class))
        .sorted(Comparator.comparing(Lesson::title, Names::compareNaturally))
        .toList();
  }

  @Override
  public void save(Lesson lesson, Author editor) {
    database.update(
        sql -> {
          List<Lesson> all = lessons();
          if (all.contains(lesson)) {
            return;
          }
          lesson.requireOwnTitle(all);
          append(sql, lesson.id(), editor, Documents.write(lesson));
        });
  }

  @Override
  public void delete(Lesson lesson, Author editor) {
    database.update(sql -> append(sql, lesson.id(), editor, null));
  }

  @Override
  public UUID addPicture(byte[] jpeg) {
    UUID id = UUID.randomUUID();
    database.execute("INSERT INTO lesson_pictures VALUES (?, ?)", id.toString(), jpeg);
    return id;
  }

  @Override
  public Optional<byte[]> picture(UUID id) {
    return database.value(
        byte[].class, "SELECT jpeg FROM lesson_pictures WHERE id = ?", id.toString());
  }

  @Override
  public Redaction redaction(CaseId id) {
    return shared(id, Revision.Kind.REDACTION, Redaction.class).orElse(Redaction.NONE);
  }

  @Override
  public void save(CaseId id, Redaction redaction, Author editor) {
    database.update(
        sql -> {
          if (!redaction(id).equals(redaction)) {
            journal.appendShared(sql, id, Revision.Kind.REDACTION, editor, redaction);
          }
        });
  }

  @Override
  public Optional<Screening> screening(Case subject) {
    return latestScreening(subject.id()).filter(each -> each.fits(subject));
  }

  @Override
  public Screening screened(CaseId id, Screening result) {
    return database.remember(
        sql -> {
          Screening whole = latestScreening(id).map(result::after).orElse(result);
          journal.appendShared(sql, id, Revision.Kind.SCREENING, SCREENER, whole);
          return whole;
        });
  }

  @Override
  public void save(CaseId id, Screening screening, Author editor) {
    database.update(
        sql -> {
          if (!latestScreening(id).equals(Optional.of(screening))) {
            journal.appendShared(sql, id, Revision.Kind.SCREENING, editor, screening);
          }
        });
  }

  private Optional<Screening> latestScreening(CaseId id) {
    return shared(id, Revision.Kind.SCREENING, Screening.class);
  }

  @Override
  public Sketchbook sketchbook(CaseId id) {
    return shared(id, Revision.Kind.DRAWINGS, Sketchbook.class).orElse(Sketchbook.EMPTY);
  }

  @Override
  public void save(CaseId id, Sketchbook sketchbook, Author editor) {
    database.update(
        sql -> {
          if (!sketchbook(id).equals(sketchbook)) {
            journal.appendShared(sql, id, Revision.Kind.DRAWINGS, editor, sketchbook);
          }
        });
  }

  @Override
  public Map<String, Integer> number(String series, List<String> keys) {
    Map<String, Integer> known = database.read(sql -> numbers(sql, series));
    return known.keySet().containsAll(keys)
        ? known
        : database.remember(sql -> extend(sql, series, keys));
  }

  private static Map<String, Integer> extend(Handle sql, String series, List<String> keys) {
    Map<String, Integer> numbers = new HashMap<>(numbers(sql, series));
    for (String key : keys) {
      int next = numbers.size() + 1;
      if (numbers.putIfAbsent(key, next) == null) {
        sql.execute("INSERT INTO pseudonyms VALUES (?, ?, ?)", series, key, next);
      }
    }
    return numbers;
  }

  private static Map<String, Integer> numbers(Handle sql, String series) {
    return sql.select("SELECT key, number FROM pseudonyms WHERE series = ?", series)
        .map((row, context) -> Map.entry(row.getString("key"), row.getInt("number")))
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  private <T> Optional<T> shared(CaseId id, Revision.Kind kind, Class<T> type) {
    return database.read(sql -> journal.newestFirst(sql, id, kind, type)).stream().findFirst();
  }

  private void append(Handle sql, UUID lesson, Author editor, @Nullable String document) {
    sql.execute(
        "INSERT INTO lesson_revisions (lesson_id, editor, time, document) VALUES (?, ?, ?, ?)",
        lesson.toString(),
        editor.name(),
        clock.instant().toString(),
        document);
  }
}
