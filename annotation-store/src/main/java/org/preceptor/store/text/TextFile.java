package org.preceptor.store.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.preceptor.store.domain.BadInputException;

/**
 * The decoded content of a file that a user gave, with every line ending made {@code \n}.
 *
 * @param name what errors call it
 */
public record TextFile(String name, String text) {
  /** Six hours at 60 rows a second take about half of this. */
  public static final int MAX_MEGABYTES = 64;

  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final int SNIFFED_BYTES = 1024;

  /** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
  public static TextFile read(Path file) {
    InputFiles.require(file);
    try {
      if (Files.size(file) > MAX_MEGABYTES * 1024L * 1024) {
        throw new BadInputException(
            "%s is larger than the limit of %d MB.".formatted(file, MAX_MEGABYTES));
      }
      return decode(String.valueOf(file.getFileName()), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be read. Check its permissions.", e);
    }
  }

  /**
   * Reads the entry of this name from a ZIP archive, if it has one. Nothing is unpacked to disk.
   */
  public static Optional<TextFile> inArchive(Path archive, String entryName) {
    try (ZipFile zip = Archives.open(archive)) {
      ZipEntry entry = zip.getEntry(entryName);
      if (entry == null) {
        return Optional.empty();
      }
      try (InputStream in = zip.getInputStream(entry)) {
        byte[] bytes = in.readNBytes(MAX_MEGABYTES * 1024 * 1024);
        if (in.read() >= 0) {
          throw new BadInputException(
              "%s unpacks to more than the limit of %d MB.".formatted(archive, MAX_MEGABYTES));
        }
        return Optional.of(decode(InputFiles.name(archive), bytes));
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(
          InputFiles.name(archive) + " is damaged. Save or export it again.", e);
    }
  }

  /** Decodes a file's bytes, as {@link #read} does. */
  public static TextFile decode(String name, byte[] bytes) {
    String text = characters(bytes);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          name
              + " is not a text file. If it is a workbook, save it as XLSX or CSV, without a"
              + " password.");
    }
    return new TextFile(name, text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n'));
  }

  private static String characters(byte[] bytes) {
    Optional<Charset> wide = utf16(bytes);
    if (wide.isPresent()) {
      return new String(bytes, wide.get());
    }
    // The strict decoder takes twice the memory, so it is asked only if something was replaced.
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\uFFFD') < 0) {
      return text;
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, WINDOWS_1252);
    }
  }

  /** Without a byte order mark, UTF-16 shows itself by a zero in most even or most odd bytes. */
  private static Optional<Charset> utf16(byte[] bytes) {
    if (bytes.length < 2) {
      return Optional.empty();
    }
    int mark = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    int pairs = Math.min(bytes.length, SNIFFED_BYTES) / 2;
    if (mark == 0xFFFE || zeros(bytes, 1, pairs) > pairs * 2 / 3) {
      return Optional.of(StandardCharsets.UTF_16LE);
    }
    if (mark == 0xFEFF || zeros(bytes, 0, pairs) > pairs * 2 / 3) {
      return Optional.of(StandardCharsets.UTF_16BE);
    }
    return Optional.empty();
  }

  private static long zeros(byte[] bytes, int offset, int pairs) {
    return IntStream.range(0, pairs).filter(pair -> bytes[2 * pair + offset] == 0).count();
  }

  /**
   * How often a character occurs, which tells a file's size in rows or tags before it is parsed.
   */
  public int count(char mark) {
    int count = 0;
    for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      count++;
    }
    return count;
  }
}
