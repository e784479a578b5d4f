package org.preceptor.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Samples;

class MigrationsTest {
  private static final String FIRST = "CREATE TABLE a (x); INSERT INTO a VALUES (7);";
  private static final String SECOND = "UPDATE a SET x = 8;";

  @TempDir Path folder;
  @TempDir Path backups;

  @Test
  void anUpgradeBacksUpFirst() throws IOException {
    migrate(FIRST);
    assertThat(backups).isEmptyDirectory();
    migrate(FIRST, SECOND);
    assertThat(value(file(), "SELECT x FROM a")).isEqualTo("8");
    try (Stream<Path> copies = Files.list(backups)) {
      assertThat(copies.map(copy -> value(copy, "SELECT x FROM a"))).containsExactly("7");
    }
  }

  @Test
  void onlyTheGeneratorsCasesStaySynthetic() {
    Case drawn = Case.generated(new CaseLabel("drawn"), Samples.CHOLECYSTECTOMY, Samples.OSATS);
    Case filmed = Case.generated(new CaseLabel("filmed"), Samples.CHOLECYSTECTOMY, Samples.OSATS);
    Author generator = new Author.Generator();
    try (Store store = SqliteStore.open(file(), backups, Clock.systemUTC())) {
      store.cases().save(drawn, generator);
      store.work().save(drawn.id(), Assessment.blank(generator).withNarrative("Drawn."));
      store.cases().save(filmed, new Author.Person("a"));
    }
    try (Database database = new Database(file())) {
      Stream.of(
              "DROP TABLE lesson_pictures",
              "ALTER TABLE assignments DROP lanes",
              "ALTER TABLE assignments DROP unsubmitted",
              "DROP TABLE signed_reports",
              "DROP TABLE mark_blocks",
              "DROP INDEX revisions_by_origin",
              "ALTER TABLE revisions DROP origin",
              "DROP INDEX entries_by_case",
              "ALTER TABLE entries DROP lane",
              "CREATE INDEX entries_by_case ON entries (case_id)")
          .forEach(undo -> database.update(sql -> sql.execute(undo)));
      database.update(sql -> sql.execute("PRAGMA user_version = 7"));
    }

    try (Store snapshot = SqliteStore.snapshot(file(), backups, Clock.systemUTC())) {
      assertThat(snapshot.cases().all()).extracting(Case::synthetic).containsExactly(true, false);
    }
    assertThat(value(file(), "PRAGMA user_version")).isEqualTo("7");
    try (Store store = SqliteStore.open(file(), backups, Clock.systemUTC())) {
      assertThat(store.cases().all()).extracting(Case::synthetic).containsExactly(true, false);
    }
  }

  @Test
  void anUpgradeThatFailsChangesNothing() {
    migrate(FIRST);
    assertThatThrownBy(() -> migrate(FIRST, SECOND, "NONSENSE"))
        .hasMessageContaining("could not be upgraded");
    assertThat(value(file(), "SELECT x FROM a")).isEqualTo("7");
    assertThat(value(file(), "PRAGMA user_version")).isEqualTo("1");
  }

  @Test
  void aNewerDatabaseIsRefusedUntouched() throws IOException {
    migrate(FIRST, SECOND);
    assertRefusedUntouched("was saved by a newer Preceptor");
  }

  @Test
  void anotherProgramsDatabaseIsRefusedUntouched() throws IOException {
    try (Database other = new Database(file())) {
      other.update(sql -> sql.execute("CREATE TABLE theirs (x)"));
    }
    assertRefusedUntouched("belongs to another program");
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedUntouched() throws IOException {
    Files.writeString(file(), "not a database ".repeat(100));
    assertRefusedUntouched("is damaged or is not a Preceptor project");
  }

  @Test
  void theConnectionUsesWalForeignKeysAndFullSync() {
    try (Database database = new Database(file())) {
      new Migrations(Migrations.released()).apply(database, file(), backups);
      assertThat(
              Stream.of("journal_mode", "foreign_keys", "synchronous")
                  .map(name -> value(database, "PRAGMA " + name)))
          .containsExactly("wal", "1", "2");
    }
  }

  @Test
  void onANetworkShareThereIsNoWriteAheadLog() {
    Migrations migrations = new Migrations(Migrations.released());
    try (Database local = new Database(file())) {
      migrations.apply(local, file(), backups);
    }

    try (Database shared = new Database(file())) {
      migrations.apply(shared, file(), backups, true);

      assertThat(value(shared, "PRAGMA journal_mode")).isEqualTo("delete");
      assertThat(Database.logOf(file())).doesNotExist();
    }
  }

  private void assertRefusedUntouched(String message) throws IOException {
    byte[] before = Files.readAllBytes(file());
    assertThatThrownBy(() -> migrate(FIRST))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
    assertThat(file()).hasBinaryContent(before);
  }

  private void migrate(String... scripts) {
    try (Database database = new Database(file())) {
      new Migrations(List.of(scripts)).apply(database, file(), backups);
    }
  }

  private Path file() {
    return folder.resolve("project.db");
  }

  private static String value(Path file, String query) {
    try (Database database = new Database(file)) {
      return value(database, query);
    }
  }

  private static String value(Database database, String query) {
    return database.read(sql -> sql.select(query).mapTo(String.class).one());
  }
}
