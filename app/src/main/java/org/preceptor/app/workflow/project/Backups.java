package org.preceptor.app.workflow.project;

import java.io.File;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.preceptor.store.api.Backup;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.sqlite.BackupFolder;
import org.preceptor.store.sqlite.SqliteStore;

/** A project's backups: made as work goes on, thinned as they age, and restored when asked. */
public final class Backups {
  /** The least time between two automatic backups. */
  private static final Duration INTERVAL = Duration.ofMinutes(15);

  private static final String AUTOMATIC = "automatic";
  private static final int LATEST_KEPT = 4;
  private static final int DAYS_KEPT = 7;
  private static final int MONTHS_KEPT = 6;

  /** A backup must never be what fills the disk. */
  private static final long SPARE_BYTES = 100L << 20;

  private final Path database;
  private final BackupFolder folder;
  private final Clock clock;

  /** The project need not be open, nor sound. */
  public Backups(Path project) {
    this(project, Clock.system(ZoneId.systemDefault()));
  }

  Backups(Path project, Clock clock) {
    this.database = project.toAbsolutePath().resolve(Project.DATABASE);
    this.folder = new BackupFolder(database.resolveSibling(Project.BACKUPS));
    this.clock = clock;
  }

  /** Those that can be restored, the newest first. */
  public List<Backup> all() {
    List<Backup> leaving = surplus(automatic(), clock.getZone());
    return folder.all().stream()
        .filter(each -> !leaving.contains(each))
        .filter(each -> !each.reason().equals(BackupFolder.DAMAGED))
        .toList();
  }

  /** Makes one that is never thinned away. */
  public Backup make() {
    return add("manual");
  }

  /**
   * Makes an automatic one, if the project has changed and the last is old enough. Nobody asked for
   * it, so a failure is not thrown but returned, as a sentence.
   */
  public Optional<String> refresh() {
    try {
      addIfDue();
      return Optional.empty();
    } catch (BadInputException | IllegalStateException | UncheckedIOException e) {
      return Optional.of("The automatic backup failed. " + e.getMessage());
    }
  }

  private void addIfDue() {
    Instant now = clock.instant();
    // One that was made while the clock ran ahead must not put off all the others.
    Instant last =
        automatic().stream()
            .map(Backup::time)
            .filter(time -> !time.isAfter(now))
            .findFirst()
            .orElse(Instant.EPOCH);
    if (!now.isBefore(last.plus(INTERVAL))
        && !SqliteStore.isReadOnly(database)
        && SqliteStore.lastChanged(database).isAfter(last)) {
      // In this order, so that one which has just been listed and chosen is still there to restore.
      surplus(automatic(), clock.getZone()).forEach(BackupFolder::remove);
      add(AUTOMATIC);
    }
  }

  /**
   * Replaces the database of a project that nobody has open. Returns the copy of what it replaced.
   */
  public Optional<Backup> restore(Backup backup) {
    return folder.restore(backup, database, clock.instant());
  }

  /** Damaged databases that were set aside are among them, since they cannot be searched. */
  public List<Backup> holding(CaseId id) {
    return folder.all().stream().filter(each -> BackupFolder.holds(each, id)).toList();
  }

  public void remove(Backup backup) {
    BackupFolder.remove(backup);
  }

  /** Of backups in order from the newest, all but the latest and the last of each day and month. */
  static List<Backup> surplus(List<Backup> backups, ZoneId zone) {
    Set<Backup> kept = new HashSet<>(firstOfEach(backups, Backup::file, LATEST_KEPT));
    kept.addAll(firstOfEach(backups, each -> LocalDate.ofInstant(each.time(), zone), DAYS_KEPT));
    kept.addAll(
        firstOfEach(backups, each -> YearMonth.from(each.time().atZone(zone)), MONTHS_KEPT));
    return backups.stream().filter(each -> !kept.contains(each)).toList();
  }

  private static List<Backup> firstOfEach(
      List<Backup> backups, Function<Backup, Object> period, int most) {
    Map<Object, Backup> firsts = new LinkedHashMap<>();
    backups.forEach(each -> firsts.putIfAbsent(period.apply(each), each));
    return firsts.values().stream().limit(most).toList();
  }

  private List<Backup> automatic() {
    return folder.all().stream().filter(each -> each.reason().equals(AUTOMATIC)).toList();
  }

  private Backup add(String reason) {
    File file = database.toFile();
    if (file.exists() && file.getUsableSpace() < file.length() + SPARE_BYTES) {
      throw new BadInputException(
          "The project's disk is nearly full, so no backup was made. Make room on it.");
    }
    return folder.add(database, reason, clock.instant());
  }
}
