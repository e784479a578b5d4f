package org.preceptor.store.exchange.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.Archives;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TextFile;

/** Measures a workbook before the library, which believes whatever it reads, is given it. */
final class WorkbookSize {
  static final int MAX_CELLS = 5_000_000;

  /** A cell's tag. The group is an address with more letters than Excel's last column, XFD. */
  private static final Pattern CELL =
      Pattern.compile("<(?:\\w{1,9}:)?c\\b(?:[^<>]{0,99}?\\sr=[\"']([^0-9\"']{4}))?");

  private WorkbookSize() {}

  /** Unpacks it to count, since the sizes that an archive states need not be true. */
  static void requireModest(Path file) throws IOException {
    int left = TextFile.MAX_MEGABYTES << 20;
    try (ZipFile zip = Archives.open(file)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] bytes = in.readNBytes(left + 1);
          left -= bytes.length;
          if (left < 0) {
            throw new BadInputException(
                "%s unpacks to more than the limit of %d MB."
                    .formatted(InputFiles.name(file), TextFile.MAX_MEGABYTES));
          }
          requireFewCells(new String(bytes, StandardCharsets.ISO_8859_1), file);
        }
      }
    }
  }

  static BadInputException tooManyCells(String place) {
    return new BadInputException(
        "%s is beyond the limit of %d columns and %d cells."
            .formatted(place, Table.MAX_COLUMNS, MAX_CELLS));
  }

  private static void requireFewCells(String xml, Path file) {
    Matcher cell = CELL.matcher(xml);
    for (int cells = 1; cell.find(); cells++) {
      if (cells > MAX_CELLS || cell.start(1) >= 0) {
        throw tooManyCells(InputFiles.name(file));
      }
    }
  }
}
