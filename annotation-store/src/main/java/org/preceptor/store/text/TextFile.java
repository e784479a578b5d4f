package org.preceptor.store.text;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.BOMInputStream;
import org.preceptor.store.domain.Ambiguity;
import org.preceptor.store.domain.AmbiguityException;
import org.preceptor.store.domain.BadInputException;

/**
 * The decoded content of a file that a user gave, with every line ending made {@code \n}.
 *
 * @param name what errors call it
 */
public record TextFile(String name, String text) {
  /** Six hours at 60 rows a second take about half of this. */
  public static final int MAX_MEGABYTES = 64;

  private static final String SAVE_AS_UTF_8 = "Save it as UTF-8, which Excel calls \"CSV UTF-8\".";
  private static final String NAME_THE_ENCODING =
      SAVE_AS_UTF_8 + " Or name its encoding with --encoding, such as windows-1252.";

  /** Reads UTF-8, or what a byte order mark says. */
  public static TextFile read(Path file) {
    return decode(InputFiles.name(file), bytesOf(file));
  }

  /** As {@link #read(Path)}, where the user can name the encoding of a file that has no mark. */
  public static TextFile read(Path file, Optional<Charset> encoding) {
    return decode(
        InputFiles.name(file),
        bytesOf(file),
        encoding.orElse(StandardCharsets.UTF_8),
        NAME_THE_ENCODING);
  }

  private static byte[] bytesOf(Path file) {
    InputFiles.require(file);
    try {
      if (Files.size(file) > MAX_MEGABYTES * 1024L * 1024) {
        throw new BadInputException(
            "%s is larger than the limit of %d MB.".formatted(file, MAX_MEGABYTES));
      }
      return Files.readAllBytes(file);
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

  /** Decodes a file's bytes, as {@link #read(Path)} does. */
  public static TextFile decode(String name, byte[] bytes) {
    return decode(name, bytes, StandardCharsets.UTF_8, SAVE_AS_UTF_8);
  }

  private static TextFile decode(String name, byte[] bytes, Charset unmarked, String cure) {
    Charset charset = marked(bytes).orElse(unmarked);
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    String text;
    try {
      text = charset.newDecoder().decode(rest).toString();
    } catch (CharacterCodingException e) {
      long line = new String(bytes, 0, rest.position(), charset).concat(" ").lines().count();
      throw unreadable("%s, line %d: this is not %s text.".formatted(name, line, charset), cure);
    }
    if (text.indexOf('\0') >= 0) {
      throw unreadable("%s is not %s text.".formatted(name, charset), cure);
    }
    return new TextFile(name, text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n'));
  }

  private static Optional<Charset> marked(byte[] bytes) {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
            .get()) {
      return Optional.ofNullable(in.getBOMCharsetName()).map(Charset::forName);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BadInputException unreadable(String cause, String cure) {
    return new AmbiguityException(
        "%s %s If it is a workbook, save it as XLSX or CSV, without a password."
            .formatted(cause, cure),
        new Ambiguity.OfEncoding());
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
