package org.preceptor.app.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntConsumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Moves the bytes of archives' entries, which may be gigabytes from someone else. */
public final class ZipEntries {
  private static final int BUFFER_BYTES = 1 << 20;

  private ZipEntries() {}

  /**
   * Writes no more than the entry says that it holds. {@link ZipFile} checks neither that nor its
   * checksum.
   *
   * @param copied told the size of each piece, and may throw to stop
   * @throws ZipException if the entry is damaged
   */
  public static void extract(ZipFile zip, ZipEntry entry, OutputStream out, IntConsumer copied)
      throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      copy(in, out, entry.getSize(), copied);
      if (in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " does not match its checksum");
      }
    } catch (EOFException e) {
      throw new ZipException("Cut short: " + e.getMessage());
    }
  }

  /** Adds a file under a name. {@code copied} is as for {@link #extract}. */
  public static void add(ZipOutputStream zip, String name, Path file, IntConsumer copied)
      throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    try (InputStream in = Files.newInputStream(file)) {
      copy(in, zip, Long.MAX_VALUE, copied);
    }
  }

  private static void copy(InputStream in, OutputStream out, long most, IntConsumer copied)
      throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    long left = most;
    for (int count;
        (count = in.readNBytes(buffer, 0, (int) Math.min(left, buffer.length))) > 0;
        left -= count) {
      out.write(buffer, 0, count);
      copied.accept(count);
    }
  }
}
