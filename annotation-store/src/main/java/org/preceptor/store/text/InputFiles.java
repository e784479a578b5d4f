package org.preceptor.store.text;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;

/** Finds the files that a user means by naming a folder. */
public final class InputFiles {
  private static final int MAX_DEPTH = 8;

  private InputFiles() {}

  /**
   * A file as it is, or the wanted files in a folder and its subfolders, in natural order. Hidden
   * files are left out: macOS puts a {@code ._} twin beside every file on a USB stick.
   *
   * @param what names the wanted files in the error for a folder that has none
   */
  public static List<Path> under(Path path, Predicate<String> wanted, String what) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          path, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new Finder(path, wanted, found));
    } catch (IOException e) {
      throw new BadInputException(path + " cannot be read. Check its permissions.", e);
    }
    if (found.isEmpty()) {
      throw new BadInputException(path + " holds no " + what + ".");
    }
    found.sort(Comparator.comparing(Path::toString, Names::compareNaturally));
    return found;
  }

  /** Refuses a path at which there is nothing, or a folder or a device. */
  public static void require(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          file + (Files.exists(file) ? " is not a file." : " does not exist."));
    }
  }

  /** The last part of a path. */
  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  private static final class Finder extends SimpleFileVisitor<Path> {
    private final Path root;
    private final Predicate<String> wanted;
    private final List<Path> found;

    Finder(Path root, Predicate<String> wanted, List<Path> found) {
      this.root = root;
      this.wanted = wanted;
      this.found = found;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (!isHidden(file) && wanted.test(name(file))) {
        found.add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    /** Drives keep system folders that nobody may open, and those must not stop the search. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
      if (file.equals(root)) {
        throw e;
      }
      return FileVisitResult.CONTINUE;
    }

    private boolean isHidden(Path path) {
      return !path.equals(root) && (name(path).startsWith(".") || name(path).startsWith("$"));
    }
  }
}
