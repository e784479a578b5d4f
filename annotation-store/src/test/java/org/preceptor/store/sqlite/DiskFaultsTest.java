package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SQLite's own limits stand in for the disk's, and give the same error codes. */
class DiskFaultsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"max_page_count = 3, The disk is full", "query_only = ON, cannot be written"})
  void aWriteThatFailsSaysWhyAndLeavesWhatWasSaved(String fault, String message) {
    try (Database database = new Database(folder.resolve("project.db"))) {
      database.update(sql -> sql.execute("CREATE TABLE notes AS SELECT 'saved' AS text"));
      database.directly(sql -> sql.execute("PRAGMA " + fault));

      assertThatThrownBy(
              () ->
                  database.update(
                      sql -> sql.execute("INSERT INTO notes VALUES (?)", "private ".repeat(9000))))
          .hasMessageContaining(message)
          .hasMessageNotContaining("private");
      List<String> notes =
          database.read(sql -> sql.select("SELECT text FROM notes").mapTo(String.class).list());
      assertThat(notes).containsExactly("saved");
    }
  }
}
