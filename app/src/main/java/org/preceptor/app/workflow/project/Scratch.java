package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.ProcessLock;
import org.preceptor.store.text.Access;
import org.preceptor.store.text.AtomicFile;
import org.preceptor.store.text.InputFiles;

/**
 * A private folder for unfinished files. Closing removes it. If the program is killed instead, its
 * lock falls free, and the next {@link #sweep} removes it.
 */
public final class Scratch implements AutoCloseable {
  private static final String PREFIX = ".preceptor-unfinished-";
  private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + "[0-9a-f-]{36}");
  private static final String LOCK = "lock";

  /** Names the folder that holds this one's annex. */
  private static final String ANNEX = "annex";

  private static final String FILES = "files";

  private final Path root;
  private final ProcessLock claim;

  private Scratch(Path root, ProcessLock claim) {
    this.root = root;
    this.claim = claim;
  }

  /** Makes one in a folder, after sweeping that. */
  static Scratch in(Path parent) throws IOException {
    sweep(parent);
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    Path root = Files.createDirectory(parent.resolve(PREFIX + UUID.randomUUID()));
    Access.ownerOnly(root);
    ProcessLock claim = ProcessLock.attempt(root.resolve(LOCK)).orElseThrow();
    // Last, as it tells a sweep that the lock has been taken.
    Files.createDirectory(root.resolve(FILES));
    return new Scratch(root, claim);
  }

  /** Removes from a folder those whose programs have ended. */
  static void sweep(Path parent) {
    for (Path root : Folders.entries(parent)) {
      if (NAME.matcher(InputFiles.name(root)).matches() && Files.exists(root.resolve(FILES))) {
        try {
          ProcessLock.attempt(root.resolve(LOCK))
              .ifPresent(free -> new Scratch(root, free).close());
        } catch (IOException ignored) {
          // It is another account's, or another sweep has just removed it.
        }
      }
    }
  }

  public Path folder() {
    return root.resolve(FILES);
  }

  /**
   * Makes its one annex: a private folder within {@code place}, from which a finished file can be
   * renamed even if that is another drive. It is removed with this one.
   */
  public Path annexIn(Path place) throws IOException {
    if (!Files.isDirectory(place)) {
      Files.createDirectories(place);
    }
    AtomicFile.write(root.resolve(ANNEX), place.toAbsolutePath().toString());
    Path annex = Files.createDirectory(annexPath(place));
    Access.ownerOnly(annex);
    return annex;
  }

  @Override
  public void close() {
    Optional<Path> place = annexPlace();
    place.map(this::annexPath).ifPresent(Folders::discard);
    Folders.entries(folder()).forEach(Folders::discard);
    claim.close();
    // An annex on a drive that has been pulled out is remembered until that is back.
    if (place.filter(each -> !Files.isDirectory(each) || Files.exists(annexPath(each))).isEmpty()) {
      Folders.discard(root);
    }
  }

  private Path annexPath(Path place) {
    return place.resolve(InputFiles.name(root) + ".part");
  }

  private Optional<Path> annexPlace() {
    try {
      return Optional.of(Path.of(Files.readString(root.resolve(ANNEX))));
    } catch (IOException | InvalidPathException none) {
      return Optional.empty();
    }
  }
}
