package org.preceptor.store.sqlite;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.json.Documents;

/** A table of procedures or of rubrics. A stored version never changes, so each is read once. */
final class VersionTable<T> {
  private final String noun;
  private final Class<T> type;
  private final UnaryOperator<T> completion;
  // Keyed by content, so that a version whose transaction was rolled back cannot linger.
  private final Map<String, T> parsed = new ConcurrentHashMap<>();

  /**
   * The table's name is the plural of {@code noun}. {@code completion} adds what a version has
   * without saying so.
   */
  VersionTable(String noun, Class<T> type, UnaryOperator<T> completion) {
    this.completion = completion;
    this.noun = noun;
    this.type = type;
  }

  Optional<T> find(Handle sql, String id, int version) {
    return sql.select(
            "SELECT document FROM " + noun + "s WHERE id = ? AND version = ?", id, version)
        .mapTo(String.class)
        .findOne()
        .map(this::parse);
  }

  List<T> newest(Handle sql) {
    // SQLite takes a bare column from the row that holds the maximum.
    return sql.select("SELECT document, max(version) FROM " + noun + "s GROUP BY id ORDER BY id")
        .map((row, context) -> parse(row.getString("document")))
        .list();
  }

  void save(Handle sql, String id, int version, T value) {
    Optional<T> stored = find(sql, id, version);
    if (stored.isEmpty()) {
      sql.execute(
          "INSERT INTO " + noun + "s VALUES (?, ?, ?)", id, version, Documents.write(value));
    } else if (!stored.get().equals(value) && !stored.get().equals(completion.apply(value))) {
      throw new BadInputException(
          "The project already has a different version %d of the %s \"%s\". Raise \"version\" in its file."
              .formatted(version, noun, id));
    }
  }

  private T parse(String document) {
    return parsed.computeIfAbsent(document, text -> completion.apply(Documents.read(text, type)));
  }
}
