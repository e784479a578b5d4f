package org.preceptor.store.text;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes files outlast a power cut, which a write or a rename alone does not. */
public final class Disk {
  private Disk() {}

  /** Renames a file or a folder in one step, and returns once its content and name are stored. */
  public static Path move(Path finished, Path target) throws IOException {
    try (Stream<Path> tree = Files.walk(finished)) {
      for (Path each : tree.toList()) {
        if (Files.isDirectory(each)) {
          forceFolder(each);
        } else {
          try (FileChannel file = FileChannel.open(each, StandardOpenOption.WRITE)) {
            file.force(true);
          }
        }
      }
    }
    Files.move(finished, target, StandardCopyOption.ATOMIC_MOVE);
    forceFolder(Objects.requireNonNull(target.toAbsolutePath().getParent()));
    return target;
  }

  private static void forceFolder(Path folder) {
    try (FileChannel names = FileChannel.open(folder)) {
      names.force(true);
    } catch (IOException ignored) {
      // Windows cannot open a folder, and journals its names by itself.
    }
  }
}
