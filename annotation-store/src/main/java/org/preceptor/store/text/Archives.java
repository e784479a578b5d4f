package org.preceptor.store.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.preceptor.store.domain.BadInputException;

/** Opens ZIP archives from other people. */
public final class Archives {
  /** Enough for 100,000 entries. {@link ZipFile} reads the whole list, however long it is. */
  private static final int MAX_LIST_BYTES = 16 << 20;

  private static final int END_SIGNATURE = 0x06054b50;
  private static final int END_BYTES = 22;
  private static final int LONGEST_COMMENT = 0xFFFF;

  /** ZIP64's own end record and its locator, which come just before the usual end record. */
  private static final int END64_BYTES = 56 + 20;

  private Archives() {}

  /**
   * Opens one, unless its list of entries is over the limit.
   *
   * @throws IOException if it is damaged
   */
  public static ZipFile open(Path file) throws IOException {
    if (listBytes(tail(file)) > MAX_LIST_BYTES) {
      throw new BadInputException(
          "%s is damaged, or its list of contents is over the limit of %d MB."
              .formatted(file, MAX_LIST_BYTES >> 20));
    }
    try {
      return new ZipFile(file.toFile());
    } catch (IllegalArgumentException e) {
      throw new IOException("An entry's name is malformed", e);
    }
  }

  private static ByteBuffer tail(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      channel.position(Math.max(0, channel.size() - END64_BYTES - END_BYTES - LONGEST_COMMENT));
      return ByteBuffer.wrap(Channels.newInputStream(channel).readAllBytes())
          .order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  /** The most that any end record claims, back to the one whose comment ends the file. */
  private static long listBytes(ByteBuffer tail) {
    long most = 0;
    for (int at = tail.limit() - END_BYTES; at >= 0; at--) {
      if (tail.getInt(at) == END_SIGNATURE) {
        int stated = tail.getInt(at + 12);
        boolean wide = stated == -1 && at >= END64_BYTES;
        most =
            Math.max(
                most, wide ? tail.getLong(at - END64_BYTES + 40) : Integer.toUnsignedLong(stated));
        if (at + END_BYTES + Short.toUnsignedInt(tail.getShort(at + 20)) == tail.limit()) {
          break;
        }
      }
    }
    return most;
  }
}
