package org.preceptor.store.exchange.features;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.TextTable;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.text.TextFile;

/** A table with a frame number and then numbers on each row, under an optional header. */
final class FeatureSheet {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:[0-9]++[.,]?+[0-9]*+|[.,][0-9]++)(?:[eE][+-]?[0-9]++)?");
  private static final Pattern TIME =
      Pattern.compile("(?i)(time|timestamp|seconds?|secs?|ms|milliseconds)\\b.*");
  private static final Pattern FRAME =
      Pattern.compile("(?i)#? ?(frame|index)([ _]?(s|no|number|id|idx|index))?\\.?");
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final int MAX_NAME = 200;

  private final SortedMap<Integer, float[]> rows = new TreeMap<>();
  private List<String> columns = List.of();
  private boolean framesAreHeaded;
  private UnaryOperator<Row> frameFirst = UnaryOperator.identity();

  private FeatureSheet() {}

  static FeatureRows read(TextFile file) {
    // A comma may be a decimal mark, so it parts cells only if no other separator is there.
    Optional<TextTable> separated =
        TextTable.readings(file).stream().filter(FeatureSheet::hasColumns).findFirst();
    FeatureSheet sheet = new FeatureSheet();
    separated
        .orElseGet(() -> new TextTable(file, '\t'))
        .forEach(row -> sheet.take(separated.isPresent() ? row : splitAtSpaces(row)));
    if (sheet.rows.isEmpty()) {
      throw new BadInputException(
          file.name() + " holds no features. Each row needs a frame number and then numbers.");
    }
    FloatBuffer values = FloatBuffer.allocate(sheet.rows.size() * sheet.columns.size());
    sheet.rows.values().forEach(values::put);
    int[] frames = sheet.rows.keySet().stream().mapToInt(Integer::intValue).toArray();
    return new FeatureRows(sheet.columns, frames, values.array());
  }

  private static boolean hasColumns(TextTable table) {
    return table.head().stream().anyMatch(row -> row.filled().size() > 1 && startsWithNumber(row));
  }

  private static Row splitAtSpaces(Row row) {
    String line = String.join(" ", row.filled()).replaceFirst("^#\\s*", "");
    return new Row(row.file(), row.number(), SPACES.splitAsStream(line).toList());
  }

  private static boolean startsWithNumber(Row row) {
    return NUMBER.matcher(row.cell(0)).matches();
  }

  /** Numbers after something that heads no column of frames are data to refuse, not a header. */
  private boolean hasFaultyFrame(Row row) {
    // pandas heads its index with nothing, and its columns with their numbers.
    boolean heading =
        FRAME.matcher(row.cell(0)).matches() || (row.cell(0).isEmpty() && columns.isEmpty());
    return !heading
        && row.filled().size() > 1
        && row.filled().stream().skip(1).allMatch(NUMBER.asMatchPredicate());
  }

  /** Learns from a header whose frames are not in the first column how to put them there. */
  private void findFrames(Row header) {
    int[] found =
        IntStream.range(0, header.cells().size())
            .filter(column -> FRAME.matcher(header.cell(column)).matches())
            .toArray();
    if (found.length == 1 && found[0] > 0) {
      // A first column with no heading is pandas' index, which is no feature.
      int from = header.cell(0).isEmpty() ? 1 : 0;
      frameFirst =
          row ->
              new Row(
                  row.file(),
                  row.number(),
                  IntStream.concat(
                          IntStream.of(found[0]),
                          IntStream.range(from, row.cells().size())
                              .filter(column -> column != found[0]))
                      .mapToObj(row::cell)
                      .toList());
    }
  }

  private void take(Row given) {
    if (rows.isEmpty() && !framesAreHeaded) {
      findFrames(given);
    }
    Row row = frameFirst.apply(given);
    if (row.filled().isEmpty()) {
      return;
    }
    List<String> cells = withoutTrailingBlanks(row);
    if (rows.isEmpty() && !startsWithNumber(row) && !hasFaultyFrame(row)) {
      // Titles may stand above the header, and units under it.
      if (cells.size() > 1 && !framesAreHeaded) {
        columns = headings(row, cells);
        framesAreHeaded = FRAME.matcher(row.cell(0)).matches();
      }
      return;
    }
    if (columns.isEmpty()) {
      columns = FeatureShape.numbered(cells.size() - 1);
    }
    if (cells.size() < 2) {
      throw new BadInputException(row.place() + ": there are no numbers after the frame's.");
    }
    if (cells.size() - 1 < columns.size()) {
      throw new BadInputException(
          "%s: the column %s has no number."
              .formatted(row.place(), Row.quoted(columns.get(cells.size() - 1))));
    }
    if (cells.size() - 1 > columns.size()) {
      throw new BadInputException(
          "%s: %d numbers should follow the frame's, but %d do."
              .formatted(row.place(), columns.size(), cells.size() - 1));
    }
    float[] values = new float[columns.size()];
    for (int column = 0; column < values.length; column++) {
      values[column] = value(row, column);
    }
    int frame = FrameColumns.requireFrameNumber(row, row.cell(0));
    float[] earlier = rows.put(frame, values);
    if (earlier != null && !Arrays.equals(earlier, values)) {
      throw new BadInputException(
          "%s: frame %d has other numbers in an earlier row.".formatted(row.place(), frame));
    }
  }

  private static List<String> headings(Row row, List<String> cells) {
    if (TIME.matcher(row.cell(0)).matches()) {
      throw new BadInputException(
          "%s: the first column must count frames, but it is headed %s. If it holds whole seconds, head it Frame and pass --fps 1."
              .formatted(row.place(), Row.quoted(row.cell(0))));
    }
    if (cells.stream().skip(1).anyMatch(FRAME.asMatchPredicate())) {
      throw new BadInputException(
          row.place() + ": more than one column is headed as the frame's number.");
    }
    if (cells.stream().anyMatch(cell -> cell.length() > MAX_NAME)) {
      throw new BadInputException(
          "%s: a column's name is longer than %d characters.".formatted(row.place(), MAX_NAME));
    }
    return cells.stream().skip(1).map(Names::tidy).toList();
  }

  private float value(Row row, int column) {
    String cell = row.cell(column + 1).replace('−', '-');
    if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
      return cell.equalsIgnoreCase("true") ? 1 : 0;
    }
    float value =
        NUMBER.matcher(cell).matches() ? Float.parseFloat(cell.replace(',', '.')) : Float.NaN;
    if (!Float.isFinite(value)) {
      throw new BadInputException(
          "%s: %s, in the column %s, is not a finite number."
              .formatted(row.place(), Row.quoted(cell), Row.quoted(columns.get(column))));
    }
    return value;
  }

  private static List<String> withoutTrailingBlanks(Row row) {
    int end = row.cells().size();
    while (end > 0 && row.cell(end - 1).isEmpty()) {
      end--;
    }
    return row.cells().subList(0, end);
  }
}
