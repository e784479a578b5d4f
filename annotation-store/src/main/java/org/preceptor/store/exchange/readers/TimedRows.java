package org.preceptor.store.exchange.readers;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;
import org.preceptor.store.text.TypedTimes;

/** The times of a sheet's rows, each of which has a start and may have an end or a duration. */
public final class TimedRows {
  private final TimeColumn start;
  private final Optional<TimeColumn> second;
  private final boolean lengths;
  private final TypedTimes times;

  public TimedRows(Table table, Row header, List<Row> rows) {
    Optional<TimeColumn> end = TimeColumn.in(header, TimeColumn.END);
    start = startIn(header).orElseThrow();
    second = end.or(() -> TimeColumn.in(header, TimeColumn.DURATION));
    lengths = end.isEmpty();
    columns().forEach(header::requireOnlyOne);
    if (second.isPresent() && second.get().countsFrames() != start.countsFrames()) {
      throw new BadInputException(
          header.place() + ": the start and the end must both be times, or both be frames.");
    }
    List<String> cells =
        rows.stream()
            .flatMap(row -> columns().mapToObj(row::cell))
            .filter(cell -> !cell.isEmpty())
            .toList();
    if (!cells.isEmpty()
        && cells.stream().allMatch(cell -> cell.matches("0|0[.,]\\d{7,}|.*[eE]-\\d+"))
        && !cells.stream().allMatch("0"::equals)) {
      throw new BadInputException(
          header.file()
              + ": every time is below 1, so they could be seconds or a spreadsheet's fractions of"
              + " a day. Format the columns as h:mm:ss.000, and save it again.");
    }
    times = new TypedTimes(cells, table.suggestsDecimalComma());
  }

  /** Whether a row could be the header of such a sheet. */
  public static boolean heads(Row row) {
    return startIn(row).isPresent();
  }

  /** The columns that hold the times. */
  public IntStream columns() {
    return Stream.concat(Stream.of(start), second.stream()).mapToInt(TimeColumn::index);
  }

  public boolean countsFrames() {
    return start.countsFrames();
  }

  /** The clock is asked for only if the sheet counts frames. */
  public Time start(Row row, Supplier<FrameClock> clock) {
    String cell = row.cell(start.index());
    if (cell.isEmpty()) {
      throw new BadInputException("there is no start.");
    }
    return countsFrames()
        ? clock.get().startOf(FrameColumns.requireFrameNumber(cell))
        : times.parse(cell, start.unit().orElseThrow());
  }

  /** An end frame is included. */
  public Optional<Time> end(Row row, Supplier<FrameClock> clock) {
    if (second.isEmpty() || row.cell(second.get().index()).isEmpty()) {
      return Optional.empty();
    }
    String cell = row.cell(second.get().index());
    if (countsFrames()) {
      long more = lengths ? FrameColumns.requireFrameNumber(row.cell(start.index())) : 1;
      return Optional.of(clock.get().startOf(FrameColumns.requireFrameNumber(cell) + more));
    }
    Time time = times.parse(cell, second.get().unit().orElseThrow());
    return Optional.of(lengths ? start(row, clock).plus(time) : time);
  }

  private static Optional<TimeColumn> startIn(Row header) {
    return TimeColumn.in(header, TimeColumn.START);
  }
}
