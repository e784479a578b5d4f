package org.preceptor.store.sqlite;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.preceptor.store.api.AssignmentStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.benchmark.Assignment;

final class SqliteAssignments implements AssignmentStore {
  private static final String BLIND = "blind";
  private static final String INSTRUCTIONS = "instructions";

  private final Database database;

  SqliteAssignments(Database database) {
    this.database = database;
  }

  @Override
  public List<Assignment> all() {
    Map<String, Author.Person> raters = new HashMap<>();
    return database.read(
        sql ->
            sql.select(
                    """
                    SELECT case_id, rater, task, lanes, unsubmitted
                    FROM assignments JOIN cases ON id = case_id
                    WHERE NOT deleted ORDER BY sequence
                    """)
                .map(
                    (row, context) ->
                        new Assignment(
                            CaseId.parse(row.getString(1)),
                            raters.computeIfAbsent(row.getString(2), Author.Person::new),
                            Assignment.Task.valueOf(row.getString(3)),
                            row.getString(4).lines().toList(),
                            row.getBoolean(5)))
                .list());
  }

  @Override
  public void add(List<Assignment> assignments) {
    forEach(
        assignments,
        """
        INSERT INTO assignments (case_id, rater_key, rater, task, lanes)
        VALUES (:id, :key, :rater, :task, :lanes)
        ON CONFLICT (case_id, rater_key) DO UPDATE SET task = :task, lanes = :lanes
        """);
  }

  @Override
  public void remove(List<Assignment> assignments) {
    forEach(assignments, "DELETE FROM assignments WHERE case_id = :id AND rater_key = :key");
  }

  @Override
  public boolean isBlind() {
    return database
        .value(String.class, "SELECT value FROM settings WHERE name = ?", BLIND)
        .map(Boolean::parseBoolean)
        .orElse(false);
  }

  @Override
  public void setBlind(boolean blind) {
    database.execute("REPLACE INTO settings VALUES (?, ?)", BLIND, Boolean.toString(blind));
  }

  @Override
  public void setSubmitted(CaseId id, Author rater, boolean submitted) {
    database.execute(
        "UPDATE assignments SET unsubmitted = ? WHERE case_id = ? AND rater_key = ?",
        !submitted,
        id.toString(),
        Names.key(rater.name()));
  }

  @Override
  public String instructions() {
    return database
        .value(String.class, "SELECT value FROM settings WHERE name = ?", INSTRUCTIONS)
        .orElse("");
  }

  @Override
  public void setInstructions(String text) {
    database.execute("REPLACE INTO settings VALUES (?, ?)", INSTRUCTIONS, text.strip());
  }

  private void forEach(List<Assignment> assignments, String statement) {
    database.update(
        sql -> {
          try (PreparedBatch batch = sql.prepareBatch(statement)) {
            for (Assignment each : assignments) {
              batch.add(
                  Map.of(
                      "id",
                      each.caseId().toString(),
                      "key",
                      Names.key(each.rater().name()),
                      "rater",
                      each.rater().name(),
                      "task",
                      each.task().name(),
                      "lanes",
                      String.join("\n", each.lanes())));
            }
            batch.execute();
          }
        });
  }
}
