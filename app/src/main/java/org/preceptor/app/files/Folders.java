package org.preceptor.app.files;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes and removes whole folders. */
public final class Folders {
  private static final Logger LOG = System.getLogger(Folders.class.getName());

  /** Writes a folder's files. */
  @FunctionalInterface
  public interface Contents {
    void writeInto(Path folder) throws IOException;
  }

  private Folders() {}

  /**
   * Fills a hidden folder beside {@code target} and then renames it, so that nobody sees it half
   * made. If another process makes the same folder meanwhile, that one is kept.
   */
  public static void createWhole(Path target, Contents contents) throws IOException {
    Path unfinished = target.resolveSibling(".unfinished-" + UUID.randomUUID());
    Files.createDirectories(unfinished);
    try {
      contents.writeInto(unfinished);
      try {
        Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        if (!Files.isDirectory(target)) {
          throw e;
        }
      }
    } finally {
      discard(unfinished);
    }
  }

  /** What is directly in a folder, which is nothing if there is no such folder. */
  public static List<Path> entries(Path folder) {
    return Stream.ofNullable(folder.toFile().list())
        .flatMap(Stream::of)
        .map(folder::resolve)
        .toList();
  }

  /**
   * The first of {@code name}, {@code name-2} and so on, with the ending, that the folder lacks.
   */
  public static Path unused(Path folder, String name, String ending) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> folder.resolve(name + (number == 1 ? "" : "-" + number) + ending))
        .filter(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
  }

  /** The size of the files directly in a folder, which is 0 if there is no such folder. */
  public static long bytesIn(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles(File::isFile))
        .flatMap(Stream::of)
        .mapToLong(File::length)
        .sum();
  }

  /**
   * Removes a folder, if it exists, without following links. A failure is only logged: tidying up
   * should not undo the work that came before it.
   */
  public static void discard(Path folder) {
    if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      return;
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(path);
      }
    } catch (IOException | UncheckedIOException e) {
      LOG.log(Logger.Level.WARNING, "Cannot remove " + folder, e);
    }
  }
}
