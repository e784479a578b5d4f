package org.preceptor.app.video;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.json.Sha256;

/** Recognises a video by its content, whatever it is called, without reading all of it. */
public final class Fingerprints {
  private static final int BLOCKS = 64;
  private static final int BLOCK_BYTES = 64 * 1024;

  private Fingerprints() {}

  /** SHA-256 of the length and of 64 evenly spread blocks, which up to 4 MiB is the whole file. */
  public static String of(Path file) {
    MessageDigest digest = Sha256.start();
    try (RandomAccessFile input = new RandomAccessFile(file.toFile(), "r")) {
      long length = input.length();
      digest.update(ByteBuffer.allocate(Long.BYTES).putLong(length).array());
      byte[] block = new byte[BLOCK_BYTES];
      for (int i = 0; i < BLOCKS && (long) i * BLOCK_BYTES < length; i++) {
        long start = Math.max((long) i * BLOCK_BYTES, (length - BLOCK_BYTES) * i / (BLOCKS - 1));
        int count = (int) Math.min(BLOCK_BYTES, length - start);
        input.seek(start);
        input.readFully(block, 0, count);
        digest.update(block, 0, count);
      }
    } catch (IOException e) {
      throw new BadInputException(file + " could not be read: " + e.getMessage() + ".");
    }
    return Sha256.finish(digest);
  }

  /** One fingerprint for several parts in order. */
  static String join(List<String> parts) {
    return Sha256.of(parts.stream());
  }
}
