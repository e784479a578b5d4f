package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.Footage;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.DamagedDatabaseException;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.sqlite.SqliteStore;
import org.preceptor.store.text.Access;

/** An open project folder. It may be used from any thread, and by several programs at once. */
public final class Project implements AutoCloseable {
  static final String DATABASE = "project.db";
  private static final String MODELS = "models";
  private static final String JOBS = "jobs";
  private static final String CACHE = "cache";
  static final String BACKUPS = "backups";
  private static final String FEATURES = "features";
  private static final String VIDEOS = "videos";
  static final List<String> FOLDERS = List.of(MODELS, JOBS, CACHE, BACKUPS, FEATURES, VIDEOS);
  static final List<String> DATABASE_FILES =
      List.of(DATABASE, DATABASE + "-wal", DATABASE + "-shm", DATABASE + "-journal");

  private final Path folder;
  private final Store store;

  /** Where a project that cannot be written to has its starter models. */
  private final Optional<Scratch> borrowed;

  private Project(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
    boolean readOnly = SqliteStore.isReadOnly(this.folder.resolve(DATABASE));
    this.store =
        readOnly
            ? SqliteStore.snapshot(
                this.folder.resolve(DATABASE), this.folder.resolve(BACKUPS), Clock.systemUTC())
            : openStore(this.folder, DATABASE);
    try {
      this.borrowed = readOnly ? Optional.of(temporary()) : Optional.empty();
      if (!readOnly) {
        tidy();
      }
    } catch (RuntimeException e) {
      store.close();
      throw e;
    }
  }

  private void tidy() {
    // Made on every opening, since archives drop empty folders and users may delete the cache.
    makeFolders(folder);
    Access.closeToTheWorld(folder);
    Stream.concat(DATABASE_FILES.stream(), FOLDERS.stream())
        .map(folder::resolve)
        .forEach(Access::closeToTheWorld);
    backups().all().forEach(backup -> Access.closeToTheWorld(backup.file()));
    Scratch.sweep(cache());
    features().takeArrivals(store);
  }

  public static boolean exists(Path folder) {
    return Files.isRegularFile(folder.resolve(DATABASE));
  }

  /** Makes a project, in a new folder or beside whatever an existing one holds, and opens it. */
  public static Project create(Path folder, Procedure procedure, Rubric rubric) {
    if (exists(folder)) {
      throw new BadInputException(folder + " is already a project.");
    }
    // Built under another name, so that an interrupted start leaves no half-made project.
    String draft = "." + UUID.randomUUID() + ".db";
    Path absolute = folder.toAbsolutePath().normalize();
    boolean dedicated = Folders.entries(absolute).isEmpty();
    List<Path> made = makeFolders(absolute);
    made.forEach(Access::ownerOnly);
    if (dedicated) {
      Access.ownerOnly(absolute);
    }
    try (Store store = openStore(absolute, draft)) {
      store.settings().setDefaults(procedure, rubric);
    }
    try {
      Access.ownerOnly(absolute.resolve(draft));
      Files.move(absolute.resolve(draft), absolute.resolve(DATABASE));
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
    return new Project(folder);
  }

  /**
   * Opens a project, and finishes any import that a crash cut short.
   *
   * @throws DamagedDatabaseException if its database is damaged, or gone from beside its backups
   */
  public static Project open(Path folder) {
    if (!exists(folder) && !new Backups(folder).all().isEmpty()) {
      throw new DamagedDatabaseException(folder.resolve(DATABASE));
    }
    if (!exists(folder)) {
      throw new BadInputException(
          folder
              + " is not a Preceptor project. Choose another folder, or start a project (preceptor"
              + " init).");
    }
    return new Project(folder);
  }

  public Store store() {
    return store;
  }

  /** The project's folder, as an absolute path. */
  public Path folder() {
    return folder;
  }

  /** Holds a folder for each trained model. */
  public Path models() {
    return folder.resolve(MODELS);
  }

  /** The features that were imported. They cannot be computed again, so are not in the cache. */
  public FeatureShelf features() {
    return new FeatureShelf(folder.resolve(FEATURES));
  }

  /** Holds a folder for each run of a model. */
  public Path jobs() {
    return folder.resolve(JOBS);
  }

  /** Holds the videos that were copied in. It is made for the first of them. */
  public Path videos() {
    return folder.resolve(VIDEOS);
  }

  /** Named for the video's content, so that what a crash leaves is replaced by the next try. */
  public Path unfinishedCopyOf(VideoPart part) {
    return videos().resolve("." + part.fingerprint() + ".part");
  }

  /** Holds only what can be computed again. */
  public Path cache() {
    return folder.resolve(CACHE);
  }

  /** The part of the cache that the starter models are unpacked into. */
  public Path starters() {
    return borrowed.map(Scratch::folder).orElseGet(this::cache).resolve("starters");
  }

  /** The part of the cache that holds frames, features and heat maps. */
  public Path derived() {
    return cache().resolve("features");
  }

  /** The folder in {@link #derived} of the case whose video has this fingerprint. */
  public Path derivedFrom(String fingerprint) {
    return Footage.folderIn(derived(), fingerprint);
  }

  /** The latest analysis of a video. Unlike the rest of its cache, it names the case. */
  public Path answersAbout(String fingerprint) {
    return derivedFrom(fingerprint).resolve("answers.gz");
  }

  public Backups backups() {
    return new Backups(folder);
  }

  /** Whether it lies where it cannot be written to. It can then be read and exported. */
  public boolean isReadOnly() {
    return borrowed.isPresent();
  }

  /** Room in the cache for unfinished files. */
  public Scratch scratch() {
    try {
      return Scratch.in(cache());
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  /** Deleted cases are among them, until they are purged. */
  public List<Case> everyCase() {
    return Stream.concat(
            store.cases().all().stream(),
            store.bin().all().stream().flatMap(each -> each.contents().stream()))
        .toList();
  }

  /** The case that a user named. */
  public Case requireCase(String label) {
    return store.cases().find(new CaseLabel(label)).orElseThrow(() -> CaseSelection.unknown(label));
  }

  /** The cases in a list such as {@code video01..video40,extra}, in its order, each once. */
  public List<Case> select(String cases) {
    return new CaseSelection(store.cases().all()).select(cases);
  }

  /** The same, or every case if no list is given. */
  public List<Case> selectOrAll(Optional<String> cases) {
    return cases.map(this::select).orElseGet(store.cases()::all);
  }

  public Protocols protocols() {
    return new Protocols(store);
  }

  @Override
  public void close() {
    store.close();
    borrowed.ifPresent(Scratch::close);
  }

  private static Scratch temporary() {
    Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      return Scratch.in(temporary);
    } catch (IOException e) {
      throw unwritable(temporary, e);
    }
  }

  /** Returns those that were missing. */
  private static List<Path> makeFolders(Path folder) {
    List<Path> made = new ArrayList<>();
    for (String name : List.of(MODELS, JOBS, CACHE, BACKUPS)) {
      try {
        if (!Files.isDirectory(folder.resolve(name))) {
          made.add(Files.createDirectories(folder.resolve(name)));
          Access.copy(folder, folder.resolve(name));
        }
      } catch (IOException e) {
        throw unwritable(folder, e);
      }
    }
    return made;
  }

  private static Store openStore(Path folder, String database) {
    return SqliteStore.open(folder.resolve(database), folder.resolve(BACKUPS), Clock.systemUTC());
  }

  private static BadInputException unwritable(Path folder, IOException cause) {
    return new BadInputException(folder + " is not a folder that you can write to.", cause);
  }
}
