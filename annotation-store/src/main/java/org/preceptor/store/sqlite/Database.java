package org.preceptor.store.sqlite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.DamagedDatabaseException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * One connection, which threads take turns on, and its transactions. Other processes are kept in
 * order by SQLite's own locks.
 */
final class Database implements AutoCloseable {
  private static final int BUSY_TIMEOUT_MILLIS = 30_000;

  /** Holds the indexes and current work of thousands of cases. SQLite's own is 2 MB. */
  private static final int CACHE_KILOBYTES = 64 * 1024;

  private final Path file;
  private final Handle handle;
  private final ReentrantLock turn = new ReentrantLock();
  private boolean inTransaction;

  /** Whether this is a copy in memory, where an edit would be lost. */
  private boolean sealed;

  Database(Path file) {
    this(file, url(file), false);
  }

  private Database(Path file, String url, boolean readOnly) {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(readOnly);
    config.enforceForeignKeys(true);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    config.setCacheSize(-CACHE_KILOBYTES);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl(url);
    try {
      handle = Jdbi.create(source).open();
    } catch (JdbiException e) {
      throw explained(e);
    }
  }

  /** Opens a file that may be damaged or foreign, in a way that changes none of its bytes. */
  static Database toExamine(Path file) {
    // SQLite would take an empty file for a new database, and drop its log.
    if (file.toFile().length() == 0) {
      throw new DamagedDatabaseException(file);
    }
    // A writer folds an old log into the file when it closes; a reader leaves a new log behind.
    return new Database(file, url(file), Files.exists(logOf(file)));
  }

  /** Reads into memory a file that cannot be written to, and refuses edits once it is prepared. */
  static Database snapshotOf(Path file, Consumer<Database> preparation) {
    if (file.toFile().length() == 0) {
      throw new DamagedDatabaseException(file);
    }
    Database copy = new Database(file, "jdbc:sqlite::memory:", false);
    try {
      copy.load();
      preparation.accept(copy);
      copy.sealed = true;
      return copy;
    } catch (RuntimeException e) {
      copy.close();
      throw e;
    }
  }

  private void load() {
    // Without a log nobody is writing, and SQLite must be told not to make one.
    String source = file.toUri() + (Files.exists(logOf(file)) ? "?mode=ro" : "?immutable=1");
    try {
      int status =
          handle
              .getConnection()
              .unwrap(SQLiteConnection.class)
              .getDatabase()
              .restore("main", source, null);
      if (status != SQLiteErrorCode.SQLITE_OK.code
          || read(sql -> sql.select("PRAGMA user_version").mapTo(int.class).one()) == 0) {
        throw new SQLException("Nothing was copied", null, status);
      }
    } catch (SQLException e) {
      throw new BadInputException(
          file + " cannot be read where it is. Copy the project to a folder that you can write to.",
          e);
    }
  }

  /** Where the latest commits are, while the database is open and after a crash. */
  static Path logOf(Path file) {
    return file.resolveSibling(file.getFileName() + "-wal");
  }

  /** What takes the log's place on a network share, while an edit is being written. */
  static Path journalOf(Path file) {
    return file.resolveSibling(file.getFileName() + "-journal");
  }

  /**
   * Whether any connection, of any process, has the file open. On a share only a busy one shows,
   * and SQLite refuses an idle one's next edit if the file has been replaced.
   */
  static boolean isInUse(Path file) {
    try (Connection probe = DriverManager.getConnection(url(file));
        Statement sql = probe.createStatement()) {
      sql.executeUpdate(
          "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK");
      return false;
    } catch (SQLException e) {
      return (e.getErrorCode() & 0xFF) == SQLiteErrorCode.SQLITE_BUSY.code;
    }
  }

  /** As a URI, so that a "?" in a folder's name is not taken for the start of options. */
  private static String url(Path file) {
    return "jdbc:sqlite:" + file.toUri();
  }

  /** Reads from one consistent state of the project. */
  <T> T read(Function<Handle, T> query) {
    return transaction("BEGIN", query);
  }

  /** Takes the write lock at once: a transaction that asks for it later fails without waiting. */
  <T> T write(Function<Handle, T> edit) {
    if (sealed) {
      throw new BadInputException(unwritable());
    }
    return remember(edit);
  }

  /** Writes what is nobody's work, which a snapshot may keep for just as long as it is open. */
  <T> T remember(Function<Handle, T> edit) {
    // A file that has been removed can still be written to, and takes the edit with it.
    if (!Files.exists(file)) {
      throw unreachable(null);
    }
    return transaction("BEGIN IMMEDIATE", edit);
  }

  void update(Consumer<Handle> edit) {
    write(
        sql -> {
          edit.accept(sql);
          return sql;
        });
  }

  /** One statement, as an edit. */
  void execute(String statement, Object... arguments) {
    update(sql -> sql.execute(statement, arguments));
  }

  /** The one value that a query finds, if it finds any. */
  <T> Optional<T> value(Class<T> type, String query, Object... arguments) {
    return read(sql -> sql.select(query, arguments).mapTo(type).findOne());
  }

  /** The first column of each row that a query finds. */
  List<String> texts(String query, Object... arguments) {
    return read(sql -> sql.select(query, arguments).mapTo(String.class).list());
  }

  /** For the few statements that SQLite refuses within a transaction. */
  <T> T directly(Function<Handle, T> statements) {
    turn.lock();
    try {
      return statements.apply(handle);
    } catch (JdbiException e) {
      throw explained(e);
    } finally {
      turn.unlock();
    }
  }

  /** Runs one of SQLite's own checks. */
  void verify(String check) {
    if (!read(sql -> sql.select("PRAGMA " + check + "(1)").mapTo(String.class).first())
        .equals("ok")) {
      throw new DamagedDatabaseException(file);
    }
  }

  /** Rewrites the file and empties its log, so that no deleted row lingers in either. */
  void scrub() {
    directly(sql -> sql.execute("VACUUM"));
    boolean blocked =
        directly(sql -> sql.select("PRAGMA wal_checkpoint(TRUNCATE)").mapTo(boolean.class).one());
    if (blocked) {
      throw new IllegalStateException(
          "Another program is reading the project, so what was erased stays in its files until"
              + " that has closed.");
    }
  }

  private <T> T transaction(String begin, Function<Handle, T> body) {
    return directly(
        sql -> {
          boolean nested = inTransaction;
          sql.execute(nested ? "SAVEPOINT nested" : begin);
          inTransaction = true;
          try {
            T result = body.apply(sql);
            sql.execute(nested ? "RELEASE nested" : "COMMIT");
            return result;
          } catch (RuntimeException | Error failure) {
            rollBack(nested, failure);
            throw failure;
          } finally {
            inTransaction = nested;
          }
        });
  }

  private void rollBack(boolean nested, Throwable failure) {
    try {
      handle.execute(nested ? "ROLLBACK TO nested" : "ROLLBACK");
      if (nested) {
        handle.execute("RELEASE nested");
      }
    } catch (JdbiException alreadyRolledBack) {
      // SQLite rolls back by itself after some faults, such as a full disk.
      failure.addSuppressed(alreadyRolledBack);
    }
  }

  /** Jdbi's messages quote a statement's arguments, which are names and narratives: drop them. */
  private RuntimeException explained(JdbiException e) {
    if (!(e.getCause() instanceof SQLiteException cause)) {
      return e;
    }
    int primaryCode = cause.getResultCode().code & 0xFF;
    return switch (SQLiteErrorCode.getErrorCode(primaryCode)) {
      case SQLITE_NOTADB, SQLITE_CORRUPT -> new DamagedDatabaseException(file, cause);
      case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM ->
          new BadInputException(unwritable(), cause);
      case SQLITE_BUSY ->
          new IllegalStateException(
              "Another program is keeping the project busy. Try again when it has finished.",
              cause);
      case SQLITE_FULL ->
          new IllegalStateException(
              "The disk is full, so the change was not saved. Make room on it, and try again.",
              cause);
      case SQLITE_IOERR -> unreachable(cause);
      default -> new IllegalStateException("The database failed: " + cause.getMessage(), cause);
    };
  }

  private String unwritable() {
    return file + " cannot be written. Move the project to a folder that you can write to.";
  }

  private IllegalStateException unreachable(@Nullable Throwable cause) {
    return new IllegalStateException(
        file
            + " cannot be reached. Check that its drive is connected and has room, and open the"
            + " project again.",
        cause);
  }

  @Override
  public void close() {
    turn.lock();
    try {
      handle.close();
    } finally {
      turn.unlock();
    }
  }
}
