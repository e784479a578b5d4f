package org.preceptor.app.workflow.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.text.Disk;

/** Recognises the places where a database cannot be kept safely. */
public final class UnsafeLocations {

  private static final Pattern SYNCED =
      Pattern.compile(
          "(?i)(Dropbox|OneDrive|Nextcloud|ownCloud)( ?[-(].*)?|Google ?Drive(-.*)?|My Drive"
              + "|Shared drives|iCloud ?Drive|Mobile Documents|CloudStorage|Box Sync");

  /** Files that syncing programs leave at the top of a folder of any name. */
  private static final List<String> MARKERS = List.of(".dropbox.cache", ".stfolder");

  private static final String ADVICE =
      " Close it and move its folder to this computer's own disk; the videos can stay where they"
          + " are. To work with others, send each a package from Research.";

  private UnsafeLocations() {}

  /** What is wrong with the place of a project's folder, and what to do instead. */
  public static Optional<String> warning(Path project) {
    try {
      return warning(project.toRealPath(), Files.getFileStore(project).type());
    } catch (IOException unknown) {
      return Optional.empty();
    }
  }

  static Optional<String> warning(Path folder, String fileSystem) {
    if (Disk.isShare(folder, fileSystem)) {
      return Optional.of(
          "This project is on a network share, where a lost connection or a second computer can"
              + " damage it."
              + ADVICE);
    }
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(UnsafeLocations::isSynced)
        .findFirst()
        .map(
            top ->
                "This project is in a synced folder (%s). Syncing can damage it, and copies it off this computer."
                        .formatted(top.getFileName())
                    + ADVICE);
  }

  private static boolean isSynced(Path folder) {
    return SYNCED.matcher(String.valueOf(folder.getFileName())).matches()
        || MARKERS.stream().map(folder::resolve).anyMatch(Files::exists);
  }
}
