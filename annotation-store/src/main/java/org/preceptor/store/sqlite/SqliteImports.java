package org.preceptor.store.sqlite;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.api.ImportLog;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

final class SqliteImports implements ImportLog {
  private final Database database;
  private final CaseStore cases;
  private final Journal journal;
  private final Clock clock;

  SqliteImports(Database database, CaseStore cases, Journal journal, Clock clock) {
    this.database = database;
    this.cases = cases;
    this.journal = journal;
    this.clock = clock;
  }

  @Override
  public <T> T record(String description, Supplier<T> edits) {
    return database.write(
        sql -> {
          long before = lastRevision(sql);
          Set<String> known = procedures(sql);
          String usual =
              sql.select("SELECT value FROM settings WHERE name = 'procedure'")
                  .mapTo(String.class)
                  .one();
          T result = edits.get();
          if (lastRevision(sql) > before) {
            sql.execute(
                "INSERT INTO imports VALUES (NULL, ?, ?, ?, ?)",
                clock.instant().toString(),
                description,
                procedures(sql).stream().filter(id -> !known.contains(id)).findFirst(),
                usual);
            sql.execute(
                """
                INSERT INTO import_revisions
                SELECT sequence, (SELECT max(number) FROM imports) FROM revisions WHERE sequence > ?
                """,
                before);
          }
          return result;
        });
  }

  @Override
  public List<Entry> all() {
    return database.read(
        sql ->
            sql.select("SELECT * FROM imports ORDER BY number DESC")
                .map(
                    (row, context) ->
                        new Entry(
                            row.getLong("number"),
                            Instant.parse(row.getString("time")),
                            row.getString("description")))
                .list());
  }

  @Override
  public Undone undo(long number, Author editor, Predicate<Case> inUse) {
    return database.write(
        sql -> {
          Entry entry =
              all().stream()
                  .filter(each -> each.number() == number)
                  .findFirst()
                  .orElseThrow(
                      () -> new BadInputException("There is no import " + number + " to undo."));
          Undone undone = new ImportReversal(sql, cases, journal, editor, inUse).undo(entry);
          dropUnusedProcedure(sql, number);
          sql.execute("DELETE FROM imports WHERE number = ?", number);
          return undone;
        });
  }

  /** One that somebody has since revised is their work, and stays. */
  private static void dropUnusedProcedure(Handle sql, long number) {
    sql.select(
            """
            SELECT made_procedure FROM imports WHERE number = ?
              AND made_procedure NOT IN (SELECT procedure_id FROM cases)
              AND made_procedure NOT IN (SELECT procedure_id FROM current_models)
              AND made_procedure NOT IN (SELECT former_default FROM imports)
              AND (SELECT count(*) FROM procedures WHERE id = made_procedure) = 1
            """,
            number)
        .mapTo(String.class)
        .findOne()
        .ifPresent(
            id -> {
              sql.execute(
                  """
                  UPDATE settings SET value = (SELECT former_default FROM imports WHERE number = ?)
                  WHERE name = 'procedure' AND value = ?
                  """,
                  number,
                  id);
              sql.execute("DELETE FROM procedures WHERE id = ?", id);
            });
  }

  private static long lastRevision(Handle sql) {
    return sql.select("SELECT coalesce(max(sequence), 0) FROM revisions").mapTo(long.class).one();
  }

  private static Set<String> procedures(Handle sql) {
    return sql.select("SELECT id FROM procedures").mapTo(String.class).set();
  }
}
