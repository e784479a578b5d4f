package org.preceptor.store.exchange.table;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.WholeNumber;

/**
 * Where a per-frame table keeps its frame numbers and its phases.
 *
 * @param firstRow the number of the first row that can hold data
 * @param header the first row of data, in a table that has no headings
 * @param plain whether there are only these two columns, so that empty cells are mere alignment
 */
public record FrameColumns(
    Table table,
    long firstRow,
    int frame,
    int phase,
    Row header,
    OptionalInt caseId,
    OptionalInt rater,
    boolean plain) {
  public static final List<String> CASE =
      List.of(
          "case",
          "case id",
          "video",
          "video id",
          "video name",
          "file",
          "file name",
          "case number",
          "case no",
          "case name");
  public static final List<String> RATER = List.of("rater", "annotator", "author");
  public static final List<String> FRAME =
      List.of("frame", "frames", "frame number", "frame no", "frame id", "frame index");
  public static final List<String> PHASE =
      List.of("phase", "phases", "phase name", "phase id", "phase label", "label");
  private static final Pattern THREE_ZEROS = Pattern.compile("[0-9]+[.,]000");
  private static final Pattern GROUPED = Pattern.compile("[1-9][0-9]{0,2}(?:[,. '’][0-9]{3}){1,2}");

  /** Spaces beside another separator are only padding. */
  private static final Pattern SPACED = Pattern.compile("(\\S*+)(?<![;,|])\\s++([^;,|].*)");

  /** Finds the columns by their headings or, in a file with none, by the look of the first row. */
  public static Optional<FrameColumns> find(List<Table> readings) {
    return Stream.concat(
            readings.stream().flatMap(table -> headed(table).stream()),
            readings.stream().flatMap(table -> bare(table).stream()))
        .min(Comparator.comparing(FrameColumns::firstRow));
  }

  /** Reads the rows that hold data. */
  public void forEach(Consumer<Row> reader) {
    table.forEach(
        row -> {
          // Most rows start with a digit, and a million of them must not be examined further.
          boolean numbered = !row.cell(0).isEmpty() && Character.isDigit(row.cell(0).charAt(0));
          if (row.number() >= firstRow && (numbered || !row.isAside())) {
            reader.accept(row);
          }
        });
  }

  /** The row's frame cell and phase cell, in that order. */
  public List<String> read(Row row) {
    Row cells = plain ? compact(row) : row;
    if (plain && cells.cells().size() > 2) {
      throw new BadInputException(row.place() + ": there is more here than a frame and a phase.");
    }
    // Without its empty cell, the phase would be taken for a faulty frame.
    if (plain
        && frame == 0
        && row.cell(0).isEmpty()
        && cells.cells().size() == 1
        && row.cells().size() == 2) {
      throw new BadInputException(
          "%s: %s has no frame number.".formatted(row.place(), Row.quoted(cells.cell(0))));
    }
    return List.of(cells.cell(frame), cells.cell(phase));
  }

  /** Reads a frame number, also as a spreadsheet shows it: {@code 25.0} or {@code 1,025}. */
  static OptionalInt frameNumber(String cell) {
    if (GROUPED.matcher(cell).matches()) {
      return WholeNumber.parse(cell.replaceAll("[^0-9]", ""));
    }
    // Where frame 0 is written "0.000", a later "25.000" would be misread as thousands.
    return THREE_ZEROS.matcher(cell).matches()
        ? OptionalInt.empty()
        : WholeNumber.parse(cell).stream().filter(frame -> frame >= 0).findFirst();
  }

  /** As {@link #frameNumber}, but refuses a cell of {@code row} that is not one. */
  public static int requireFrameNumber(Row row, String cell) {
    try {
      return requireFrameNumber(cell);
    } catch (BadInputException e) {
      throw e.at(row.place());
    }
  }

  public static int requireFrameNumber(String cell) {
    return frameNumber(cell)
        .orElseThrow(
            () ->
                new BadInputException(
                    Row.quoted(cell)
                        + " is not a frame number, which is a whole number from 0 up."));
  }

  private static Optional<FrameColumns> headed(Table table) {
    for (Row row : table.head()) {
      Row pair = compact(row);
      boolean plain = pair.cells().size() == 2;
      Row header = plain ? pair : row;
      OptionalInt frame = header.column(FRAME);
      OptionalInt phase = header.column(PHASE);
      if (frame.isPresent() && phase.isPresent()) {
        return Optional.of(
            new FrameColumns(
                table,
                row.number() + 1,
                frame.getAsInt(),
                phase.getAsInt(),
                header,
                header.column(CASE),
                header.column(RATER),
                plain));
      }
    }
    return Optional.empty();
  }

  private static Optional<FrameColumns> bare(Table table) {
    List<Row> head = table.head();
    for (Row row : head) {
      Row pair = compact(row);
      if (frameNumber(pair.cell(0)).isPresent()) {
        return pair.cells().size() == 2
            ? Optional.of(
                new FrameColumns(
                    table,
                    firstRow(head, row),
                    0,
                    1,
                    row,
                    OptionalInt.empty(),
                    OptionalInt.empty(),
                    true))
            : Optional.empty();
      }
      // Half of our header, such as "Seconds, Phase" or "Frame, Grasper", is another kind of table.
      if (row.filled().size() > 1
          && (row.column(FRAME).isPresent() || row.column(PHASE).isPresent())) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** A row that has a phase but a faulty frame is data to be refused, not a title to be skipped. */
  private static long firstRow(List<Row> head, Row sound) {
    String phase = compact(sound).cell(1);
    boolean numbered = WholeNumber.parse(phase).isPresent();
    return head.stream()
        .filter(row -> row.filled().size() == sound.filled().size())
        .filter(
            row ->
                numbered
                    ? WholeNumber.parse(compact(row).cell(1)).isPresent()
                    : compact(row).cell(1).equals(phase))
        .findFirst()
        .orElse(sound)
        .number();
  }

  /** Drops empty cells, and splits a row whose two cells are parted only by spaces. */
  private static Row compact(Row row) {
    List<String> cells = row.filled();
    if (cells.size() == 1) {
      Matcher spaced = SPACED.matcher(cells.get(0));
      cells = spaced.matches() ? List.of(spaced.group(1), spaced.group(2)) : cells;
    }
    return new Row(row.file(), row.number(), cells);
  }
}
