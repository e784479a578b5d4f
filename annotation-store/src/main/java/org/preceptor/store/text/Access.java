package org.preceptor.store.text;

import java.io.IOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;

/**
 * Who may read a file, where the file system has Unix's modes. Elsewhere, as on Windows or a FAT
 * drive, a file has its folder's access.
 */
public final class Access {
  private static final Logger LOG = System.getLogger(Access.class.getName());

  /** Unlike the POSIX permissions, this keeps the bit by which a folder hands on its group. */
  private static final String MODE = "unix:mode";

  private static final int ALL = 07777;
  private static final int GROUP = 0070;
  private static final int WORLD = 0007;
  private static final int STICKY = 01000;

  private Access() {}

  /** Makes a file or a folder its owner's alone. */
  public static void ownerOnly(Path path) {
    change(path, path, mode -> mode & ~(GROUP | WORLD));
  }

  /** Leaves the group's access as it is, and so too a folder that is meant for all, like /tmp. */
  public static void closeToTheWorld(Path path) {
    change(path, path, mode -> (mode & STICKY) == 0 ? mode & ~WORLD : mode);
  }

  /** Gives the owner and the group the access that they have to {@code original}, and no more. */
  public static void copy(Path original, Path path) {
    change(original, path, mode -> mode & ~WORLD);
  }

  private static void change(Path original, Path path, IntUnaryOperator rule) {
    if (!path.getFileSystem().supportedFileAttributeViews().contains("unix")) {
      return;
    }
    try {
      int wanted = rule.applyAsInt(mode(original));
      if (wanted != mode(path)) {
        Files.setAttribute(path, MODE, wanted);
      }
    } catch (IOException e) {
      LOG.log(
          Logger.Level.DEBUG, "A file is absent, another account's, or on a drive without modes");
    }
  }

  private static int mode(Path path) throws IOException {
    return (int) Files.getAttribute(path, MODE) & ALL;
  }
}
