package org.preceptor.app.workflow.cases.batch;

import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells a stick, card or disc from a drive that stays. Java has no one way to ask. */
final class Drives {
  private static final Set<String> FILE_SYSTEMS =
      Set.of("vfat", "msdos", "fat", "fat32", "exfat", "udf", "iso9660", "cd9660", "cdfs");
  private static final List<String> MOUNTS = List.of("/media/", "/run/media/", "/Volumes/");

  private Drives() {}

  /** Whether the file could be unplugged while the project stays. */
  static boolean isRemovable(Path file, Path project) {
    try {
      FileStore drive = Files.getFileStore(file);
      return !drive.equals(Files.getFileStore(project))
          && (looksRemovable(file.toRealPath().toString(), drive.type())
              || (drive.supportsFileAttributeView("acl") && windowsSaysSo(drive)));
    } catch (IOException unknown) {
      return false;
    }
  }

  static boolean looksRemovable(String path, String fileSystem) {
    return FILE_SYSTEMS.contains(fileSystem.toLowerCase(Locale.ROOT))
        || MOUNTS.stream().anyMatch(path::startsWith);
  }

  private static boolean windowsSaysSo(FileStore drive) throws IOException {
    try {
      return drive.getAttribute("volume:isRemovable") instanceof Boolean removable && removable;
    } catch (UnsupportedOperationException notWindows) {
      return false;
    }
  }
}
