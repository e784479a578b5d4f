package org.preceptor.app.download;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.Monitor;

/**
 * Brings one publication into its folder. Files gather in a hidden folder beside it, where they
 * wait out an interruption, and that is renamed once all are sound.
 */
record Installation(Publication publication, Path target, Monitor monitor) {
  /** The largest vocabulary comes to 18 MB. */
  private static final long SMALL_FILE_LIMIT = 64L << 20;

  /** Where the files for this folder gather. */
  static Path unfinished(Path target) {
    return target.resolveSibling("." + target.getFileName() + ".unfinished");
  }

  void download(Hub hub) throws IOException {
    String activity = "Downloading " + publication.repository();
    install(
        folder -> {
          for (String name : publication.smallFiles()) {
            hub.fetch(
                publication,
                folder.resolve(name),
                SMALL_FILE_LIMIT,
                Optional.empty(),
                bytes -> monitor.progress(activity, 0));
            requireJson(folder.resolve(name));
          }
          long done = 0;
          for (String name : publication.weightFiles(folder)) {
            long before = done;
            LongConsumer received = bytes -> monitor.progress(activity, share(before + bytes));
            Optional<String> checksum =
                publication.weightsSha256().isPresent()
                    ? publication.weightsSha256()
                    : hub.checksum(publication, name, () -> received.accept(0));
            hub.fetch(
                publication,
                folder.resolve(name),
                publication.mostBytes() - before,
                checksum,
                received);
            done += Files.size(folder.resolve(name));
          }
        });
  }

  void copy(Path source) throws IOException {
    install(
        folder -> {
          List<String> names =
              Stream.concat(
                      publication.smallFiles().stream(), publication.weightFiles(source).stream())
                  .toList();
          for (String name : names) {
            monitor.progress("Copying " + publication.repository(), share(Folders.bytesIn(folder)));
            Files.copy(
                source.resolve(name), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
          }
        });
  }

  private void install(Folders.Contents contents) throws IOException {
    Path folder = Files.createDirectories(unfinished(target));
    Path lockFile = target.resolveSibling("." + target.getFileName() + ".lock");
    try (FileChannel lock =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      requireSole(lock);
      requireRoom(folder);
      contents.writeInto(folder);
      if (!publication.isIn(folder)) {
        Folders.discard(folder);
        throw new IOException("the weights that arrived are not of the expected size");
      }
      dropLeftovers(folder);
      Folders.discard(target);
      Files.move(folder, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Closing the channel gives the lock back. */
  private static void requireSole(FileChannel lock) throws IOException {
    String taken = "it is already being fetched, by this program or another";
    try {
      if (lock.tryLock() == null) {
        throw new IOException(taken);
      }
    } catch (OverlappingFileLockException e) {
      throw new IOException(taken, e);
    }
  }

  private void requireRoom(Path folder) throws IOException {
    long needed = publication.weightsBytes() - Folders.bytesIn(folder);
    long free = Files.getFileStore(folder).getUsableSpace();
    if (free < needed) {
      throw new IOException(
          "it needs %d MB more, and its disk has %d MB free"
              .formatted(needed / 1_000_000, free / 1_000_000));
    }
  }

  /** The start of a file that the publisher has since replaced. */
  private static void dropLeftovers(Path folder) throws IOException {
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(folder, "*.part")) {
      for (Path part : parts) {
        Files.delete(part);
      }
    }
  }

  /**
   * A network's sign-in page arrives with the status of a success. Only the start is read, since a
   * vocabulary can be larger than a model's own JSON may be.
   */
  private static void requireJson(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      if (!new String(in.readNBytes(256), StandardCharsets.UTF_8).strip().startsWith("{")) {
        throw new IOException(
            "what arrived as " + file.getFileName() + " is not JSON, and may be a sign-in page");
      }
    }
  }

  private double share(long bytes) {
    return Math.min(1, (double) bytes / publication.weightsBytes());
  }
}
