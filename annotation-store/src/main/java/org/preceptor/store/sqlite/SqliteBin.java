package org.preceptor.store.sqlite;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.Bin;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.Revision;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;

final class SqliteBin implements Bin {
  private static final String OF_CASE = "(SELECT id FROM entries WHERE case_id = ?)";

  private final Database database;
  private final SqliteCases cases;
  private final TeachingStore teaching;
  private final Journal journal;
  private final Clock clock;

  SqliteBin(
      Database database, SqliteCases cases, TeachingStore teaching, Journal journal, Clock clock) {
    this.database = database;
    this.cases = cases;
    this.teaching = teaching;
    this.journal = journal;
    this.clock = clock;
  }

  @Override
  public List<Entry> all() {
    return database.read(
        sql ->
            Stream.concat(cases.deleted().stream().map(each -> entry(sql, each)), purged(sql))
                .sorted(Comparator.comparing(Entry::time).reversed())
                .toList());
  }

  @Override
  public void delete(CaseId id, Author editor) {
    database.update(
        sql -> {
          Case subject = cases.require(id);
          for (Lesson lesson : teaching.lessons()) {
            if (lesson.clips().stream().map(Clip::subject).anyMatch(id::equals)) {
              throw new BadInputException(
                  "%s is in the lesson \"%s\". Take its clips out first."
                      .formatted(subject.label(), lesson.title()));
            }
          }
          sql.execute(
              "UPDATE cases SET deleted = TRUE, label_key = '/' || id WHERE id = ?", id.toString());
          journal.appendShared(sql, id, Revision.Kind.DELETION, editor, true);
        });
  }

  @Override
  public void undelete(CaseId id, Author editor) {
    database.update(
        sql -> {
          Case subject = requireDeleted(id);
          if (cases.find(subject.label()).isPresent()) {
            throw new BadInputException(
                "There is another case \"%s\" now. Give that another id first."
                    .formatted(subject.label()));
          }
          for (VideoPart part : subject.parts()) {
            Optional<Case> other = cases.findByVideo(part.fingerprint());
            if (other.isPresent()) {
              throw new BadInputException(
                  "The video of %s has been added again, as %s. Delete that case first."
                      .formatted(subject.label(), other.get().label()));
            }
          }
          sql.execute(
              "UPDATE cases SET deleted = FALSE, label_key = ? WHERE id = ?",
              subject.label().key(),
              id.toString());
          journal.appendShared(sql, id, Revision.Kind.DELETION, editor, false);
        });
  }

  @Override
  public void purge(CaseId id, Author editor) {
    database.update(
        sql -> {
          Case subject = requireDeleted(id);
          forgetImports(sql, subject);
          forgetInLaterReports(sql, id);
          for (String rows :
              List.of(
                  "revisions WHERE entry_id IN " + OF_CASE,
                  "entries WHERE case_id = ?",
                  "video_parts WHERE case_id = ?",
                  "cases WHERE id = ?",
                  "settings WHERE instr(name, ?)",
                  "lesson_revisions WHERE instr(document, ?)")) {
            sql.execute("DELETE FROM " + rows, id.toString());
          }
          sql.execute(
              "DELETE FROM lesson_pictures WHERE NOT EXISTS"
                  + " (SELECT 1 FROM lesson_revisions WHERE instr(document, lesson_pictures.id))");
          subject.trainee().ifPresent(trainee -> forgetTrainee(sql, Names.key(trainee)));
          sql.execute(
              "REPLACE INTO purges VALUES (?, ?, ?)",
              id.toString(),
              editor.name(),
              clock.instant().toString());
        });
    database.scrub();
  }

  /** An import is described by its files' names, which are often those of its cases. */
  private static void forgetImports(Handle sql, Case subject) {
    sql.execute(
        """
        UPDATE imports SET description = 'An import that held a purged case'
        WHERE number IN (SELECT import FROM import_revisions JOIN revisions ON sequence = revision
                         WHERE entry_id IN %s)
        """
            .formatted(OF_CASE),
        subject.id().toString());
  }

  /** A later case's signed report holds this one's day and scores, in its learning curve. */
  private static void forgetInLaterReports(Handle sql, CaseId id) {
    sql.execute(
        """
        UPDATE signed_reports SET document = json_set(document, (
          SELECT fullkey || '.point' FROM json_each(document, '$.earlier') WHERE instr(value, ?)
        ), NULL)
        WHERE instr(document -> 'earlier', ?)
        """,
        id.toString(),
        id.toString());
  }

  /** The number stays taken, so that no other trainee gets the same pseudonym. */
  private static void forgetTrainee(Handle sql, String key) {
    if (sql
        .select("SELECT trainee FROM cases WHERE trainee NOTNULL")
        .mapTo(String.class)
        .list()
        .stream()
        .noneMatch(other -> Names.key(other).equals(key))) {
      sql.execute(
          "UPDATE pseudonyms SET key = '/' || number WHERE series = 'Trainee' AND key = ?", key);
    }
  }

  private Case requireDeleted(CaseId id) {
    return cases.deleted().stream()
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new BadInputException("That case is not among the deleted ones."));
  }

  private static Entry entry(Handle sql, Case subject) {
    return sql.select(
            "SELECT r.time, (SELECT name FROM authors WHERE id = r.author_id) "
                + Journal.CURRENT
                + "e.kind = ? AND e.case_id = ?",
            Revision.Kind.DELETION,
            subject.id().toString())
        .map(
            (row, context) ->
                new Entry(
                    subject.id(),
                    subject.label(),
                    row.getString(2),
                    Instant.parse(row.getString(1)),
                    Optional.of(subject)))
        .one();
  }

  /** One that has come back in a package is no longer purged. */
  private static Stream<Entry> purged(Handle sql) {
    return sql
        .select("SELECT * FROM purges WHERE case_id NOT IN (SELECT id FROM cases)")
        .map(
            (row, context) -> {
              CaseId id = CaseId.parse(row.getString("case_id"));
              return new Entry(
                  id,
                  Blinding.code(id),
                  row.getString("editor"),
                  Instant.parse(row.getString("time")),
                  Optional.empty());
            })
        .list()
        .stream();
  }
}
