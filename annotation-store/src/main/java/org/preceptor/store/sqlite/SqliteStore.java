package org.preceptor.store.sqlite;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Objects;
import java.util.function.Supplier;
import org.preceptor.store.api.AssignmentStore;
import org.preceptor.store.api.Bin;
import org.preceptor.store.api.CaseStore;
import org.preceptor.store.api.DefinitionStore;
import org.preceptor.store.api.ImportLog;
import org.preceptor.store.api.ReleaseStore;
import org.preceptor.store.api.SettingStore;
import org.preceptor.store.api.SignedReportStore;
import org.preceptor.store.api.Store;
import org.preceptor.store.api.TeachingStore;
import org.preceptor.store.api.VersionStore;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.DamagedDatabaseException;

/** A {@link Store} in one SQLite file. */
public final class SqliteStore implements Store {
  private final Database database;
  private final SqliteDefinitions definitions;
  private final SqliteCases cases;
  private final WorkStore work;
  private final SignedReportStore signedReports;
  private final SettingStore settings;
  private final TeachingStore teaching;

  private final AssignmentStore assignments;
  private final VersionStore versions;
  private final ReleaseStore releases;
  private final ImportLog imports;
  private final Bin bin;
  private final Path file;
  private final BackupFolder backups;
  private final Clock clock;

  private SqliteStore(Database database, Path file, Path backups, Clock clock) {
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    Journal journal = new Journal(clock);
    this.database = database;
    this.definitions = new SqliteDefinitions(database);
    this.cases = new SqliteCases(database, definitions, new VideoTable(folder), journal);
    this.work = new SqliteWork(database, cases, journal);
    this.signedReports = new SqliteSignedReports(database, work);
    this.settings = new SqliteSettings(database, definitions);
    this.teaching = new SqliteTeaching(database, journal, clock);
    this.assignments = new SqliteAssignments(database);
    this.versions = new SqliteVersions(database, cases, journal);
    this.releases = new SqliteReleases(database, cases, clock);
    this.imports = new SqliteImports(database, cases, journal, clock);
    this.bin = new SqliteBin(database, cases, teaching, journal, clock);
    this.file = file;
    this.backups = new BackupFolder(backups);
    this.clock = clock;
  }

  /**
   * Opens a database, creating or upgrading it as needed.
   *
   * @param backups the folder that gets a copy before any upgrade
   * @param clock gives revisions their time
   * @throws BadInputException if it is damaged, another program's, or from a newer version
   */
  public static Store open(Path file, Path backups, Clock clock) {
    if (Files.exists(file)) {
      examine(file);
    }
    Database database = new Database(file);
    try {
      new Migrations(Migrations.released()).apply(database, file, backups);
      Store store = new SqliteStore(database, file, backups, clock);
      store.signedReports().sealTheRest();
      return store;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Whether a database, or the folder that its log needs, cannot be written to. */
  public static boolean isReadOnly(Path file) {
    return Files.exists(file)
        && !(Files.isWritable(file)
            && Files.isWritable(Objects.requireNonNull(file.toAbsolutePath().getParent())));
  }

  /** Opens a database as it is now, to be read. An older one is upgraded in memory alone. */
  public static Store snapshot(Path file, Path backups, Clock clock) {
    Migrations migrations = new Migrations(Migrations.released());
    Database database =
        Database.snapshotOf(
            file,
            copy -> {
              migrations.examine(copy, file);
              migrations.upgrade(copy, file);
            });
    return new SqliteStore(database, file, backups, clock);
  }

  static void examine(Path file) {
    try (Database database = Database.toExamine(file)) {
      new Migrations(Migrations.released()).examine(database, file);
    }
  }

  /** When a database was last written to, as far as its files tell. */
  public static Instant lastChanged(Path file) {
    File log = Database.logOf(file).toFile();
    return Instant.ofEpochMilli(
        Math.max(file.toFile().lastModified(), log.length() == 0 ? 0 : log.lastModified()));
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
  public SignedReportStore signedReports() {
    return signedReports;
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
    return backups.add(file, reason, clock.instant()).file();
  }

  @Override
  public Bin bin() {
    return bin;
  }

  @Override
  public void verify() {
    database.verify("integrity_check");
    if (database.read(
        sql ->
            sql.select("PRAGMA foreign_key_check").mapTo(String.class).findFirst().isPresent())) {
      throw new DamagedDatabaseException(file);
    }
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
