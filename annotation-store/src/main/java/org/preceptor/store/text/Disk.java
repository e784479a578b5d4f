package org.preceptor.store.text;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a disk can be trusted with. A write or a rename alone does not outlast a power cut. */
public final class Disk {
  private static final Pattern NETWORK =
      Pattern.compile(
          "(?i)nfs\\d?|cifs|smb\\w*|afpfs|afs|webdav|davfs|9p|lustre|gpfs|beegfs|ceph"
              + "|fuse\\.(sshfs|rclone|s3fs|glusterfs|gvfsd-fuse)");

  private Disk() {}

  /** Whether a file is known to be on another computer. */
  public static boolean isShare(Path file) {
    try {
      return isShare(file.toRealPath(), Files.getFileStore(file).type());
    } catch (IOException unknown) {
      return false;
    }
  }

  /** As {@link #isShare(Path)}, given the type of its file system. */
  public static boolean isShare(Path file, String fileSystem) {
    return NETWORK.matcher(fileSystem).matches() || file.toString().startsWith("\\\\");
  }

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
