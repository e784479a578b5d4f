package org.preceptor.store.exchange.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.TextFile;

/** A text file read as rows of cells under one separator. Empty rows are passed over. */
public record TextTable(TextFile file, char separator) implements Table {
  public static final int MAX_ROWS = 3_000_000;

  private static final int HEAD_CHARACTERS = 64 * 1024;
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");

  /** The ways in which a file might be read. The right one is that under which a header appears. */
  public static List<TextTable> readings(TextFile file) {
    return Stream.of('\t', ';', ',', '|').map(separator -> new TextTable(file, separator)).toList();
  }

  /** The first rows, as far as they can be read under this separator. */
  @Override
  public List<Row> head() {
    String start = file.text().substring(0, Math.min(file.text().length(), HEAD_CHARACTERS));
    List<Row> rows = new ArrayList<>();
    try {
      new TextTable(new TextFile(file.name(), start), separator)
          .readWhile(row -> rows.add(row) && rows.size() < HEAD_ROWS);
    } catch (BadInputException wrongSeparatorOrCutShort) {
      // If it is a real fault, reading the whole table will report it.
    }
    return rows;
  }

  /** Reads a row at a time, since a per-frame file has a million of them. */
  @Override
  public void forEach(Consumer<Row> reader) {
    if (file.count('\n') > MAX_ROWS) {
      throw tooLarge();
    }
    readWhile(
        row -> {
          reader.accept(row);
          return true;
        });
  }

  @Override
  public boolean suggestsDecimalComma() {
    return separator == ';';
  }

  private void readWhile(Predicate<Row> reader) {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    long number = 0;
    try (RowFeed feed = new RowFeed(file);
        CSVParser parser = CSVParser.parse(feed, format)) {
      for (CSVRecord record : parser) {
        number++;
        feed.rowEnded();
        if (record.size() > MAX_COLUMNS) {
          throw tooLarge();
        }
        Row row =
            new Row(
                file.name(),
                number,
                record.stream().map(Table::strip).map(Cells::unmarked).toList());
        if (swallowsRows(row)) {
          throw new BadInputException(
              row.place()
                  + ": a quotation mark opens a cell that runs on over what look like further rows."
                  + " Remove the mark or, if the lines are one text, reword them.");
        }
        if (!row.filled().isEmpty() && !reader.test(row)) {
          return;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(
          "%s, row %d: a quotation mark is opened and never closed."
              .formatted(file.name(), number + 1),
          e);
    }
  }

  /**
   * A stray quotation mark is closed by the next one, rows later. A line of the cell then has a
   * whole row's cells, with a number or an id where the first line has one.
   */
  private boolean swallowsRows(Row row) {
    if (row.cells().size() < 2 || row.cells().stream().noneMatch(cell -> cell.contains("\n"))) {
      return false;
    }
    String mark = String.valueOf(separator);
    List<List<String>> lines =
        String.join(mark, row.cells())
            .lines()
            .map(
                line ->
                    List.of(DIGITS.matcher(line).replaceAll("0").split(Pattern.quote(mark), -1)))
            .toList();
    List<String> first = lines.get(0);
    return first.size() >= row.cells().size()
        && lines.stream()
            .skip(1)
            .filter(line -> line.size() >= row.cells().size())
            .anyMatch(
                line ->
                    IntStream.range(0, row.cells().size())
                        .anyMatch(
                            at ->
                                first.get(at).contains("0") && first.get(at).equals(line.get(at))));
  }

  @Override
  public String adviceOnSpareCells() {
    return "Put quotes around text that holds a \"%s\".".formatted(separator);
  }

  private BadInputException tooLarge() {
    return new BadInputException(
        "%s is beyond the limit of %d columns and %d rows."
            .formatted(file.name(), MAX_COLUMNS, MAX_ROWS));
  }
}
