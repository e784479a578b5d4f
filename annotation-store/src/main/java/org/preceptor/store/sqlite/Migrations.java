package org.preceptor.store.sqlite;

import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.Disk;

/**
 * Brings a database up to the current schema, whose version is the number of scripts it has run.
 */
final class Migrations {
  /** Append only: a script that has been released is never edited. */
  private static final List<String> RELEASED =
      List.of(
          "001-cases-and-revisions.sql",
          "002-case-details.sql",
          "003-benchmarks.sql",
          "004-lessons.sql",
          "005-imports.sql",
          "006-deletion.sql",
          "007-marks.sql",
          "008-real-cases.sql",
          "009-signed-reports.sql",
          "010-lanes.sql",
          "011-lesson-pictures.sql",
          "012-submissions.sql");

  /** The version whose script {@link LaneMigration} completes. */
  private static final int LANES = 10;

  /** "PRCP", in the file's header. */
  private static final int APPLICATION_ID = 0x50524350;

  private final List<String> scripts;

  Migrations(List<String> scripts) {
    this.scripts = List.copyOf(scripts);
  }

  static List<String> released() {
    return RELEASED.stream().map(Migrations::script).toList();
  }

  /** Refuses a database that is damaged, another program's or a newer version's. */
  void examine(Database database, Path file) {
    database.read(sql -> supportedVersion(sql, file));
    database.verify("quick_check");
  }

  void apply(Database database, Path file, Path backups) {
    apply(database, file, backups, Disk.isShare(file));
  }

  /** A write-ahead log is indexed in shared memory, which two computers do not share. */
  void apply(Database database, Path file, Path backups, boolean onShare) {
    int version = database.read(sql -> supportedVersion(sql, file));
    // Only now is it known to be ours to change: the journal mode is written into the file.
    String journal = onShare ? "DELETE" : "WAL";
    database.directly(
        sql -> sql.createQuery("PRAGMA journal_mode = " + journal).mapTo(String.class).one());
    database.directly(sql -> sql.execute("PRAGMA synchronous = " + (onShare ? "EXTRA" : "FULL")));
    // Without this, macOS leaves a commit in the drive's own cache.
    database.directly(sql -> sql.execute("PRAGMA fullfsync = ON"));
    if (version == scripts.size()) {
      return;
    }
    if (version > 0) {
      new BackupFolder(backups).add(file, "before-upgrade-" + version, Instant.now());
    }
    upgrade(database, file);
  }

  /** Runs the scripts that are due, with no backup. */
  void upgrade(Database database, Path file) {
    database.update(
        sql -> {
          // Asked again under the write lock, since another process may have upgraded it meanwhile.
          for (int next = supportedVersion(sql, file) + 1; next <= scripts.size(); next++) {
            run(sql, scripts.get(next - 1));
            if (next == LANES) {
              new LaneMigration(sql).run();
            }
          }
          sql.execute("PRAGMA application_id = " + APPLICATION_ID);
          sql.execute("PRAGMA user_version = " + scripts.size());
        });
  }

  private int supportedVersion(Handle sql, Path file) {
    boolean empty = number(sql, "SELECT count(*) FROM sqlite_schema") == 0;
    if (!empty && number(sql, "PRAGMA application_id") != APPLICATION_ID) {
      throw new BadInputException(file + " belongs to another program. It was left as it is.");
    }
    int version = number(sql, "PRAGMA user_version");
    if (version > scripts.size()) {
      throw new BadInputException(
          file + " was saved by a newer Preceptor. Update Preceptor to open it.");
    }
    return version;
  }

  private static int number(Handle sql, String query) {
    return sql.createQuery(query).mapTo(int.class).one();
  }

  private static void run(Handle sql, String script) {
    // The driver hands a whole script to SQLite, which knows where a trigger's body ends.
    try (Statement statement = sql.getConnection().createStatement()) {
      statement.executeUpdate(script);
    } catch (SQLException e) {
      throw new IllegalStateException("The project could not be upgraded: " + e.getMessage(), e);
    }
  }

  private static String script(String name) {
    URL script = Objects.requireNonNull(Migrations.class.getResource(name), name);
    return Uncheck.get(() -> IOUtils.toString(script, StandardCharsets.UTF_8));
  }
}
