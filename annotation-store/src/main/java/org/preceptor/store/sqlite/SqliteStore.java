package org.preceptor.store.sqlite;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Objects;
import java.util.function.Supplier;
import org.preceptor.store.domain.AssignmentStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseStore;
import org.preceptor.store.domain.DefinitionStore;
import org.preceptor.store.domain.ImportLog;
import org.preceptor.store.domain.ReleaseStore;
import org.preceptor.store.domain.SettingStore;
import org.preceptor.store.domain.Store;
import org.preceptor.store.domain.TeachingStore;
import org.preceptor.store.domain.VersionStore;
import org.preceptor.store.domain.WorkStore;

/** A {@link Store} in one SQLite file. */
public final class SqliteStore implements Store {
  private final Database database;
  private final SqliteDefinitions definitions;
  private final CaseStore cases;
  private final WorkStore work;
  private final SettingStore settings;
  private final TeachingStore teaching;

  private final AssignmentStore assignments;
  private final VersionStore versions;
  private final ReleaseStore releases;
  private final ImportLog imports;
  private final Path backups;

  private SqliteStore(Database database, Path folder, Path backups, Clock clock) {
    Journal journal = new Journal(clock);
    this.database = database;
    this.definitions = new SqliteDefinitions(database);
    this.cases = new SqliteCases(database, definitions, new VideoTable(folder), journal);
    this.work = new SqliteWork(database, cases, journal);
    this.settings = new SqliteSettings(database, definitions);
    this.teaching = new SqliteTeaching(database, journal, clock);
    this.assignments = new SqliteAssignments(database);
    this.versions = new SqliteVersions(database, cases, journal);
    this.releases = new SqliteReleases(database, cases, clock);
    this.imports = new SqliteImports(database, cases, journal, clock);
    this.backups = backups;
  }

  /**
   * Opens a database, creating or upgrading it as needed.
   *
   * @param backups an existing folder, which gets a copy before any upgrade
   * @param clock gives revisions their time
   * @throws BadInputException if it is damaged, another program's, or from a newer version
   */
  public static Store open(Path file, Path backups, Clock clock) {
    Database database = new Database(file);
    try {
      new Migrations(Migrations.released()).apply(database, file, backups);
      return new SqliteStore(
          database, Objects.requireNonNull(file.toAbsolutePath().getParent()), backups, clock);
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  @Override
  public CaseStore cases() {
    return cases;
  }

  @Override
  public WorkStore work() {
    return work;
  }

  @Override
  public DefinitionStore definitions() {
    return definitions;
  }

  @Override
  public SettingStore settings() {
    return settings;
  }

  @Override
  public TeachingStore teaching() {
    return teaching;
  }

  @Override
  public AssignmentStore assignments() {
    return assignments;
  }

  @Override
  public VersionStore versions() {
    return versions;
  }

  @Override
  public ReleaseStore releases() {
    return releases;
  }

  @Override
  public ImportLog imports() {
    return imports;
  }

  @Override
  public Path backUp(String reason) {
    return database.copyInto(backups, reason);
  }

  @Override
  public <T> T inTransaction(Supplier<T> edits) {
    return database.write(sql -> edits.get());
  }

  @Override
  public void close() {
    database.close();
  }
}
