package org.preceptor.store.text;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;
import org.preceptor.store.domain.BadInputException;

/** Writes a file so that a crash leaves either the old content or the new, never a part. */
public final class AtomicFile {
  /** What a file is to hold, when that is too much to keep in memory. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Writes UTF-8, creating the file's folder if need be. */
  public static void write(Path file, String text) {
    write(file, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Writes bytes, creating the file's folder if need be. */
  public static void write(Path file, byte[] bytes) {
    write(file, out -> out.write(bytes));
  }

  /** Writes a stream, creating the file's folder if need be. */
  public static void write(Path file, Content content) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder. Give the name of a file to write.");
    }
    Path temporary = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".part");
    try {
      Path folder = Objects.requireNonNull(temporary.getParent());
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try {
        try (OutputStream out =
            new BufferedOutputStream(
                Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW))) {
          content.writeTo(out);
        }
        Disk.move(temporary, file);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (FileSystemException e) {
      throw new BadInputException(
          file + " cannot be written. Choose a folder that you can write to.", e);
    } catch (IOException e) {
      throw new UncheckedIOException(file + " could not be written: " + e.getMessage(), e);
    }
  }
}
