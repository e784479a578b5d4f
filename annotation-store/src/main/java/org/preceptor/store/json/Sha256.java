package org.preceptor.store.json;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Checksums, as {@code sha256sum} gives them. */
public final class Sha256 {
  private Sha256() {}

  /** Of the pieces' UTF-8 end to end, as 64 hexadecimal digits. */
  public static String of(Stream<String> pieces) {
    MessageDigest digest = start();
    pieces.forEachOrdered(piece -> digest.update(piece.getBytes(StandardCharsets.UTF_8)));
    return finish(digest);
  }

  /**
   * Of a file. {@code read} is told the bytes so far after each megabyte, and may throw to stop.
   */
  public static String of(Path file, LongConsumer read) throws IOException {
    MessageDigest digest = start();
    byte[] block = new byte[1 << 20];
    long done = 0;
    try (InputStream in = Files.newInputStream(file)) {
      for (int count = in.read(block); count > 0; count = in.read(block)) {
        digest.update(block, 0, count);
        done += count;
        read.accept(done);
      }
    }
    return finish(digest);
  }

  /** A digest for the caller to fill, and then to {@link #finish}. */
  public static MessageDigest start() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java platform has SHA-256", e);
    }
  }

  public static String finish(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest());
  }
}
