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

  /** In full, since Windows would first look in the current folder. */
  private static final String NET = System.getenv("SystemRoot") + "\\System32\\net.exe";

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
    return isShare(file, fileSystem, SystemTool.INSTALLED);
  }

  static boolean isShare(Path file, String fileSystem, SystemTool tool) {
    String name = file.toString();
    return NETWORK.matcher(fileSystem).matches()
        || name.startsWith("\\\\")
        // A mapped drive keeps its letter and says that it is NTFS. Only for one does this succeed.
        || (name.startsWith(":\\", 1) && tool.ask(NET, "use", name.substring(0, 2)).isPresent());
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
