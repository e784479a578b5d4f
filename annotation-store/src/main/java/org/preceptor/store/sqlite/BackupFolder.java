package org.preceptor.store.sqlite;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.preceptor.store.api.Backup;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.DamagedDatabaseException;
import org.preceptor.store.text.Access;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.Disk;
import org.preceptor.store.text.InputFiles;

/** The copies of a database. They can be listed and restored whatever state it is in. */
public final class BackupFolder {
  /** The reason of a folder that holds a damaged database, which is kept but never restored. */
  public static final String DAMAGED = "damaged";

  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmssSSS'Z'").withZone(ZoneOffset.UTC);

  private static final Pattern NAME = Pattern.compile("([a-z0-9-]+)-(\\d{8}T\\d{9}Z)(\\.db)?");

  private static final String UNFINISHED = ".part";
  private static final Pattern DRAFT = Pattern.compile("\\.[0-9a-f-]{36}\\.part(-journal)?");
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private final Path folder;

  public BackupFolder(Path folder) {
    this.folder = folder;
  }

  /** The newest first. */
  public List<Backup> all() {
    return entries()
        .flatMap(file -> named(file).stream())
        .sorted(Comparator.comparing(Backup::time).reversed())
        .toList();
  }

  /** Copies a database through a connection of its own, so that no save waits for it. */
  public Backup add(Path database, String reason, Instant now) {
    Path file = place(reason, now, ".db");
    copy(
        database,
        draft -> {
          Access.copy(database, draft);
          Disk.move(draft, file);
        });
    return named(file).orElseThrow();
  }

  /** Whether a case is in a backup, or in one of its releases. What cannot be read may hold it. */
  public static boolean holds(Backup backup, CaseId id) {
    if (backup.reason().equals(DAMAGED)) {
      return true;
    }
    try (Database copy = Database.toExamine(backup.file())) {
      return copy.read(
          sql ->
              finds(sql, "cases WHERE id = ?", id)
                  || (finds(sql, "sqlite_schema WHERE name = ?", "release_cases")
                      && finds(sql, "release_cases WHERE instr(document, ?)", id)));
    } catch (BadInputException | IllegalStateException unreadable) {
      return true;
    }
  }

  /**
   * Puts a backup in a database's place, and returns the backup that it made of what was there.
   *
   * @throws BadInputException if either is a newer version's, the backup is damaged, or the
   *     database is open
   */
  public Optional<Backup> restore(Backup backup, Path database, Instant now) {
    try {
      SqliteStore.examine(backup.file());
    } catch (DamagedDatabaseException e) {
      throw new BadInputException(backup.file() + " is damaged too. Choose another backup.", e);
    }
    Optional<Backup> former = setAside(database, now);
    if (Files.exists(database) && Database.isInUse(database)) {
      former.ifPresent(BackupFolder::remove);
      throw new BadInputException(
          "The project is open in another window or script. Close that, and try again.");
    }
    copy(
        backup.file(),
        draft -> {
          // SQLite would replay the old log into the new file.
          Files.deleteIfExists(Database.logOf(database));
          Files.deleteIfExists(Database.journalOf(database));
          Access.copy(Files.exists(database) ? database : backup.file(), draft);
          Disk.move(draft, database);
        });
    return former;
  }

  public static void remove(Backup backup) {
    try (Stream<Path> tree = Files.walk(backup.file())) {
      for (Path each : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(each);
      }
    } catch (NoSuchFileException ignored) {
      // Another window was thinning the backups too.
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot remove " + backup.file() + ": " + e, e);
    }
  }

  private Optional<Backup> setAside(Path database, Instant now) {
    try {
      SqliteStore.examine(database);
      return Optional.of(add(database, "before-restore", now));
    } catch (DamagedDatabaseException damaged) {
      List<Path> remains =
          Stream.of(database, Database.logOf(database), Database.journalOf(database))
              .filter(Files::exists)
              .toList();
      return remains.isEmpty() ? Optional.empty() : keep(remains, place(DAMAGED, now, ""));
    }
  }

  private static Optional<Backup> keep(List<Path> remains, Path target) {
    try {
      Access.ownerOnly(Files.createDirectories(target));
      for (Path file : remains) {
        AtomicFile.write(target.resolve(file.getFileName()), out -> Files.copy(file, out));
      }
      return named(target);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + target + ": " + e, e);
    }
  }

  private interface Placing {
    void place(Path draft) throws IOException;
  }

  private void copy(Path source, Placing placing) {
    Path draft = folder.resolve("." + UUID.randomUUID() + UNFINISHED);
    try {
      Files.createDirectories(folder);
      sweep();
      try {
        try (Database original = Database.toExamine(source)) {
          original.directly(sql -> sql.execute("VACUUM INTO ?", draft.toUri().toString()));
        }
        placing.place(draft);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write in " + folder + ": " + e, e);
    }
  }

  /** A copy that a crash cut short is no backup, but holds as much as one. */
  private void sweep() throws IOException {
    Instant limit = Instant.now().minus(ABANDONED_AFTER);
    for (Path file : entries().toList()) {
      if (DRAFT.matcher(InputFiles.name(file)).matches() && modified(file).isBefore(limit)) {
        Files.deleteIfExists(file);
      }
    }
  }

  private Path place(String reason, Instant time, String ending) {
    Path file = folder.resolve(reason + "-" + STAMP.format(time) + ending);
    return Files.exists(file) ? place(reason, time.plusMillis(1), ending) : file;
  }

  private Stream<Path> entries() {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).map(folder::resolve);
  }

  private static Optional<Backup> named(Path file) {
    Matcher name = NAME.matcher(InputFiles.name(file));
    if (!name.matches()) {
      return Optional.empty();
    }
    Instant time = STAMP.parse(name.group(2), Instant::from);
    return Optional.of(new Backup(file, name.group(1), time));
  }

  private static Instant modified(Path file) {
    return Instant.ofEpochMilli(file.toFile().lastModified());
  }

  private static boolean finds(Handle sql, String rows, Object value) {
    return sql.select("SELECT EXISTS (SELECT 1 FROM " + rows + ")", value.toString())
        .mapTo(boolean.class)
        .one();
  }
}
