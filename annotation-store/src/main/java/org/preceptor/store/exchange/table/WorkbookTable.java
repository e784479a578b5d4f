package org.preceptor.store.exchange.table;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.InputFiles;
import org.preceptor.store.text.TypedTimes;

/**
 * One sheet of an XLSX workbook. A formula is its saved value, a date is written as ISO's, and a
 * time as h:mm:ss.
 */
public record WorkbookTable(List<Row> rows, Optional<String> sheet) implements Table {

  private static final byte[] ZIP = {'P', 'K', 3, 4};

  /** The formats that Excel leaves out of the file, since it shows them in the user's own order. */
  private static final Set<Integer> BUILT_IN_DATES =
      Set.of(14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58);

  private static final Map<Integer, String> BUILT_IN_TIMES =
      Map.of(
          18, "h:mm", 19, "h:mm:ss", 20, "h:mm", 21, "h:mm:ss", 22, "d h:mm", 45, "mm:ss", 46,
          "h:mm:ss", 47, "mm:ss");
  private static final Pattern ELAPSED = Pattern.compile("(?i)\\[(h+|m+|s+)]");
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");

  public static boolean isWorkbook(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(ZIP.length), ZIP);
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be read. Check its permissions.", e);
    }
  }

  /** The sheets that are not hidden, in order. */
  static List<WorkbookTable> sheetsOf(Path file) {
    String name = InputFiles.name(file);
    try {
      WorkbookSize.requireModest(file);
      try (ReadableWorkbook book =
          new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true))) {
        List<Sheet> shown =
            book.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList();
        List<WorkbookTable> tables = new ArrayList<>();
        for (Sheet sheet : shown) {
          tables.add(
              read(sheet, name, Optional.of(sheet.getName()).filter(any -> shown.size() > 1)));
        }
        return tables;
      }
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // The library meets a damaged file with whichever exception comes first.
      throw new BadInputException(
          name + " is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.", e);
    }
  }

  @Override
  public List<Row> head() {
    return rows.subList(0, Math.min(rows.size(), HEAD_ROWS));
  }

  @Override
  public void forEach(Consumer<Row> reader) {
    rows.forEach(reader);
  }

  @Override
  public String adviceOnSpareCells() {
    return "Give every column a heading.";
  }

  private static WorkbookTable read(Sheet sheet, String file, Optional<String> title)
      throws IOException {
    String place = file + title.map(text -> ", sheet " + Row.quoted(text)).orElse("");
    List<Row> rows = new ArrayList<>();
    long cells = 0;
    try (var lines = sheet.openStream()) {
      for (var each = lines.iterator(); each.hasNext(); ) {
        var line = each.next();
        List<String> texts = line.stream().map(WorkbookTable::text).toList();
        // Formatting a whole row leaves thousands of empty cells in it.
        int width = texts.size();
        while (width > 0 && texts.get(width - 1).isEmpty()) {
          width--;
        }
        cells += texts.size();
        if (width > MAX_COLUMNS || cells > WorkbookSize.MAX_CELLS) {
          throw WorkbookSize.tooManyCells(place);
        }
        if (width > 0) {
          rows.add(new Row(place, line.getRowNum(), List.copyOf(texts.subList(0, width))));
        }
      }
    }
    return new WorkbookTable(rows, title);
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null || cell.getValue() == null) {
      return "";
    }
    if (cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < 40) {
      Optional<String> time = time(cell, number);
      if (time.isPresent()) {
        return time.get();
      }
      return isDate(cell) ? date(cell, number) : number.stripTrailingZeros().toPlainString();
    }
    return Table.strip(cell.getValue().toString());
  }

  /**
   * A time cell holds a fraction of a day. With a date from the calendar's first days, it is still
   * one.
   */
  private static Optional<String> time(Cell cell, BigDecimal days) {
    String custom =
        ELAPSED.matcher(Objects.toString(cell.getDataFormatString(), "")).replaceAll("$1");
    String format =
        BUILT_IN_TIMES.getOrDefault(
            Objects.requireNonNullElse(cell.getDataFormatId(), 0),
            LITERALS.matcher(custom).replaceAll("").toLowerCase(Locale.ROOT));
    if (!format.matches(".*[hs].*")
        || days.signum() < 0
        || days.doubleValue() >= (isDate(cell) ? 2 : 1000)) {
      return Optional.empty();
    }
    long micros =
        Math.round((isDate(cell) ? days.doubleValue() % 1 : days.doubleValue()) * 86_400e6);
    Duration time = Duration.ofNanos(micros * 1000);
    String minutes = String.format(Locale.ROOT, "%d:%02d", time.toHours(), time.toMinutesPart());
    if (!format.contains("s") && micros > 0 && micros % 60_000_000 == 0) {
      return Optional.of(minutes + TypedTimes.SHOWN_WITHOUT_SECONDS);
    }
    return Optional.of(
        minutes
            + String.format(Locale.ROOT, ":%02d.%06d", time.toSecondsPart(), micros % 1_000_000)
                .replaceFirst("\\.?0{1,6}$", ""));
  }

  private static String date(Cell cell, BigDecimal serial) {
    try {
      return cell.asDate().toLocalDate().toString();
    } catch (ExcelReaderException | DateTimeException notADay) {
      return serial.toPlainString();
    }
  }

  private static boolean isDate(Cell cell) {
    Integer id = cell.getDataFormatId();
    String format = Objects.toString(cell.getDataFormatString(), "");
    return (id != null && BUILT_IN_DATES.contains(id))
        || LITERALS.matcher(format).replaceAll("").matches("(?i).*(yy|d).*");
  }
}
