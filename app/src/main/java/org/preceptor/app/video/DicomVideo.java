package org.preceptor.app.video;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;

/**
 * Where a DICOM file keeps its video: an ordinary MP4 or MPEG stream, as the one fragment of its
 * pixel data (PS3.5, 8.2.5 to 8.2.11). Nothing else in the file is read, the patient least of all.
 *
 * @param end the first byte after it
 */
record DicomVideo(long start, long end) {
  private static final int PREAMBLE = 128;
  private static final String MAGIC = "DICM";
  private static final int TRANSFER_SYNTAX = 0x0002_0010;
  private static final int PIXEL_DATA = 0x7FE0_0010;
  private static final int ITEM = 0xFFFE_E000;
  private static final int ITEM_END = 0xFFFE_E00D;
  private static final int SEQUENCE_END = 0xFFFE_E0DD;
  private static final long UNDEFINED = 0xFFFF_FFFFL;
  private static final int LONGEST_UID = 64;
  private static final int MOST_ELEMENTS = 1_000_000;

  /** MPEG-2, H.264 and HEVC. */
  private static final Pattern VIDEO_SYNTAX =
      Pattern.compile("1\\.2\\.840\\.10008\\.1\\.2\\.4\\.10[0-8](\\.1)?");

  /** The kinds of value whose length takes four bytes rather than two. */
  private static final Set<String> LONG_KINDS =
      Set.of("OB", "OD", "OF", "OL", "OV", "OW", "SQ", "SV", "UC", "UN", "UR", "UT", "UV");

  /** An element's header, and where its value starts. */
  private record Element(int tag, long start, long length) {
    static Element at(long position, RandomAccessFile file) throws IOException {
      byte[] bytes = read(file, position, 12);
      ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
      int tag = (header.getChar(0) << Character.SIZE) | header.getChar(2);
      String kind = new String(bytes, 4, 2, StandardCharsets.US_ASCII);
      if (LONG_KINDS.contains(kind) && header.getChar(0) != ITEM >>> Character.SIZE) {
        return new Element(tag, position + 12, Integer.toUnsignedLong(header.getInt(8)));
      }
      // Items state no kind, and nor does what lies within an element of unknown kind.
      return header.getChar(0) == ITEM >>> Character.SIZE || !kind.matches("[A-Z]{2}")
          ? new Element(tag, position + 8, Integer.toUnsignedLong(header.getInt(4)))
          : new Element(tag, position + 8, header.getChar(6));
    }

    /** One of undefined length is stepped into, and any other over. */
    long next() {
      return length == UNDEFINED ? start : start + length;
    }
  }

  /** Nothing for a file that is not DICOM. One that is, but holds no video, is refused. */
  static Optional<DicomVideo> in(Path path) {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      return text(file, PREAMBLE, MAGIC.length()).equals(MAGIC)
          ? Optional.of(find(path, file))
          : Optional.empty();
    } catch (IOException e) {
      throw new BadInputException(path + " cannot be read. Check its drive.", e);
    }
  }

  private static DicomVideo find(Path path, RandomAccessFile file) throws IOException {
    long position = (long) PREAMBLE + MAGIC.length();
    int depth = 0;
    for (int count = 0; count < MOST_ELEMENTS && position < file.length(); count++) {
      Element element = Element.at(position, file);
      if (element.tag == TRANSFER_SYNTAX) {
        String syntax = text(file, element.start, (int) Math.min(element.length, LONGEST_UID));
        if (!VIDEO_SYNTAX.matcher(syntax).matches()) {
          throw refusal(path, "holds still pictures rather than MPEG-2, H.264 or HEVC video");
        }
      } else if (element.tag == PIXEL_DATA && depth == 0) {
        Element offsets = Element.at(element.start, file);
        return whole(Element.at(offsets.next(), file), path, file);
      } else if (element.tag == ITEM_END || element.tag == SEQUENCE_END) {
        depth--;
      } else if (element.length == UNDEFINED) {
        depth++;
      }
      position = element.next();
    }
    throw refusal(path, "holds no video");
  }

  private static DicomVideo whole(Element fragment, Path path, RandomAccessFile file)
      throws IOException {
    if (fragment.tag != ITEM || fragment.length == 0) {
      throw refusal(path, "holds no video");
    }
    if (Element.at(fragment.next(), file).tag == ITEM) {
      throw refusal(path, "holds its video in several fragments");
    }
    return new DicomVideo(
        fragment.start, Math.min(file.length(), fragment.start + fragment.length));
  }

  static BadInputException refusal(Path path, String cause) {
    return new BadInputException(
        "%s is a DICOM file that %s, so export it from the archive as MP4.".formatted(path, cause));
  }

  private static String text(RandomAccessFile file, long position, int length) throws IOException {
    return new String(read(file, position, length), StandardCharsets.US_ASCII).trim();
  }

  /** What lies past the end of the file reads as zeros. */
  private static byte[] read(RandomAccessFile file, long position, int length) throws IOException {
    byte[] bytes = new byte[length];
    file.seek(position);
    file.read(bytes);
    return bytes;
  }
}
