package org.preceptor.store.sqlite;

import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.preceptor.store.domain.BadInputException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * One connection, which threads take turns on, and its transactions. Other processes are kept in
 * order by SQLite's own locks.
 */
final class Database implements AutoCloseable {
  private static final int BUSY_TIMEOUT_MILLIS = 30_000;

  private final Path file;
  private final Handle handle;
  private final ReentrantLock turn = new ReentrantLock();
  private boolean inTransaction;

  Database(Path file) {
    this.file = file;
    SQLiteConfig config = new SQLiteConfig();
    config.enforceForeignKeys(true);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    SQLiteDataSource source = new SQLiteDataSource(config);
    // As a URI, so that a "?" in a folder's name is not taken for the start of options.
    source.setUrl("jdbc:sqlite:" + file.toUri());
    try {
      handle = Jdbi.create(source).open();
    } catch (JdbiException e) {
      throw explained(e);
    }
  }

  /** Reads from one consistent state of the project. */
  <T> T read(Function<Handle, T> query) {
    return transaction("BEGIN", query);
  }

  /** Takes the write lock at once: a transaction that asks for it later fails without waiting. */
  <T> T write(Function<Handle, T> edit) {
    return transaction("BEGIN IMMEDIATE", edit);
  }

  void update(Consumer<Handle> edit) {
    write(
        sql -> {
          edit.accept(sql);
          return sql;
        });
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

  /** Writes a whole copy under a new name that starts with {@code stem}. */
  Path copyInto(Path folder, String stem) {
    Path copy = folder.resolve(stem + "-" + UUID.randomUUID() + ".db");
    directly(sql -> sql.execute("VACUUM INTO ?", copy.toString()));
    return copy;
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
      case SQLITE_NOTADB, SQLITE_CORRUPT ->
          new BadInputException(
              file + " is damaged or is not a Preceptor project. It was left as it is.", cause);
      case SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM ->
          new BadInputException(
              file + " cannot be written. Move the project to a folder that you can write to.",
              cause);
      case SQLITE_BUSY ->
          new IllegalStateException(
              "Another program is keeping the project busy. Try again when it has finished.",
              cause);
      case SQLITE_FULL ->
          new IllegalStateException("The disk is full, so the change was not saved.", cause);
      default -> new IllegalStateException("The database failed: " + cause.getMessage(), cause);
    };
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
