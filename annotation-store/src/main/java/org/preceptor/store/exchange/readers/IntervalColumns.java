package org.preceptor.store.exchange.readers;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;

/**
 * What each column of a sheet of intervals holds, as its header says.
 *
 * @param end of ends or, if {@code lengths}, of durations
 */
record IntervalColumns(
    Row header,
    int phase,
    TimeColumn start,
    TimeColumn end,
    boolean lengths,
    OptionalInt caseId,
    OptionalInt tier,
    OptionalInt rater,
    OptionalInt comment) {
  static final List<String> MEANINGS =
      List.of(
          "case",
          "phase",
          "start",
          "end",
          "duration",
          "start (ms)",
          "end (ms)",
          "start (min)",
          "end (min)",
          "start (mm.ss)",
          "end (mm.ss)",
          "start frame",
          "end frame",
          "frame",
          "tier",
          "rater",
          "comment");

  private static final List<String> PHASE =
      Stream.concat(
              FrameColumns.PHASE.stream(),
              Stream.of("surgical phase", "label name", "step", "stage", "annotation", "activity"))
          .toList();
  private static final List<String> TIER = List.of("tier");
  private static final List<String> COMMENT = List.of("comment", "comments", "note", "notes");

  /** Whether a heading only says that a phase stands under it. */
  static boolean meansPhase(String heading) {
    return PHASE.stream().map(Names::looseKey).anyMatch(Names.looseKey(heading)::equals);
  }

  /** The columns, if this row is such a header. */
  static Optional<IntervalColumns> in(Row row) {
    Optional<TimeColumn> start = TimeColumn.in(row, TimeColumn.START);
    if (start.isEmpty()) {
      return Optional.empty();
    }
    OptionalInt phase = row.column(PHASE);
    Optional<TimeColumn> end = TimeColumn.in(row, TimeColumn.END);
    return end.or(() -> TimeColumn.in(row, TimeColumn.DURATION))
        .filter(any -> phase.isPresent())
        .map(
            second ->
                new IntervalColumns(
                    row,
                    phase.getAsInt(),
                    start.get(),
                    second,
                    end.isEmpty(),
                    row.column(FrameColumns.CASE),
                    row.column(TIER),
                    row.column(FrameColumns.RATER),
                    row.column(COMMENT)));
  }

  /** The columns of a row that would mean something, were it a header. */
  static IntStream understoodIn(Row row) {
    return IntStream.concat(
        Stream.of(TimeColumn.START, TimeColumn.END, TimeColumn.DURATION)
            .flatMap(heading -> TimeColumn.in(row, heading).stream())
            .mapToInt(TimeColumn::index),
        Stream.of(PHASE, TIER, COMMENT, FrameColumns.RATER, FrameColumns.CASE, FrameColumns.FRAME)
            .flatMapToInt(headings -> row.column(headings).stream()));
  }

  /** The same under a row that may give the units of their times. */
  IntervalColumns under(Row units) {
    return new IntervalColumns(
        header, phase, start.under(units), end.under(units), lengths, caseId, tier, rater, comment);
  }

  /** The headings that mean nothing here. */
  List<String> unused() {
    return header.headingsBesides(understoodIn(header));
  }

  /** Refuses a header that leaves it open which column is meant, or what it counts. */
  void check() {
    IntStream.of(phase, start.index(), end.index()).forEach(header::requireOnlyOne);
    if (start.countsFrames() != end.countsFrames()) {
      throw new BadInputException(
          "%s: %s and %s must both be times, or both be frames."
              .formatted(
                  header.place(),
                  Row.quoted(header.cell(start.index())),
                  Row.quoted(header.cell(end.index()))));
    }
  }
}
