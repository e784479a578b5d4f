package org.preceptor.store.exchange.marks;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkDetail;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.readers.TimedRows;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;

/** One table whose rows each have a label and a start. */
final class MarkSheet {
  static final List<String> BOX = List.of("x", "y", "width", "height");
  private static final List<String> LABEL =
      List.of("label", "label name", "mark", "event", "instrument", "tool", "action");
  private static final List<String> RATER = List.of("rater", "annotator", "author");
  private static final List<String> SEVERITY = List.of("severity");
  private static final List<String> NOTE = List.of("note", "notes", "comment", "comments");
  private static final int MAX_ROWS = 500_000;

  /** Takes one row, and what it says. */
  interface Reader {
    void accept(CasePart part, Mark mark, Row row);
  }

  private final MarkSource source;
  private final Row header;
  private final List<Row> rows = new ArrayList<>();
  private final TimedRows times;
  private final OptionalInt caseColumn;
  private final int labelColumn;
  private final OptionalInt severityColumn;
  private final OptionalInt noteColumn;
  private final List<OptionalInt> boxColumns;
  private final Map<CasePart, FrameClock> clocks = new HashMap<>();

  private MarkSheet(MarkSource source, Table table, Row header) {
    this.source = source;
    this.header = header;
    caseColumn = header.column(FrameColumns.CASE);
    labelColumn = header.column(LABEL).orElseThrow();
    severityColumn = header.column(SEVERITY);
    noteColumn = header.column(NOTE);
    boxColumns = BOX.stream().map(heading -> header.column(List.of(heading))).toList();
    header.requireOnlyOne(labelColumn);
    table.forEachUnder(header, row -> keep(table, row));
    requireOneRater();
    times = new TimedRows(table, header, rows);
  }

  /** Every such sheet of a workbook, or a text under the separator that suits it. */
  static List<MarkSheet> in(MarkSource source, List<Table> readings) {
    List<MarkSheet> sheets = new ArrayList<>();
    for (Table table : readings) {
      if (sheets.isEmpty() || table.sheet().isPresent()) {
        table.head().stream()
            .filter(row -> row.column(LABEL).isPresent() && TimedRows.heads(row))
            .findFirst()
            .ifPresent(header -> sheets.add(new MarkSheet(source, table, header)));
      }
    }
    return sheets;
  }

  Row header() {
    return header;
  }

  boolean countsFrames() {
    return times.countsFrames();
  }

  void forEach(Reader reader) {
    // The user's --case renames the only case of a sheet, and picks one from several.
    boolean several = distinct(caseColumn).size() > 1;
    Function<String, CasePart> cases =
        source
            .names()
            .under(header.cell(caseColumn).orElse(""))
            .andThen(named -> several ? named : source.chosen(named));
    Map<String, CasePart> meant = new HashMap<>();
    Map<String, CasePart> spellings = new HashMap<>();
    Optional<CasePart> above = Optional.empty();
    for (Row row : rows) {
      try {
        // A case is often written only on its first row, or in merged cells.
        Optional<CasePart> named =
            row.cell(caseColumn).map(cell -> meant.computeIfAbsent(cell, cases));
        CasePart part =
            named.isPresent()
                ? spellings.computeIfAbsent(named.get().key(), key -> named.get())
                : above.orElseGet(source::onlyCase);
        above = Optional.of(part);
        reader.accept(part, mark(part, row), row);
      } catch (BadInputException e) {
        throw e.at(row.place());
      }
    }
  }

  void noteUnusedColumns() {
    IntStream others =
        Stream.concat(
                boxColumns.stream(),
                Stream.of(
                    caseColumn,
                    severityColumn,
                    noteColumn,
                    OptionalInt.of(labelColumn),
                    header.column(RATER),
                    header.column(List.of("lane"))))
            .flatMapToInt(OptionalInt::stream);
    List<String> unused = header.headingsBesides(IntStream.concat(times.columns(), others));
    if (!unused.isEmpty()) {
      source.note("These columns were not used: " + String.join(", ", unused) + ".");
    }
  }

  private void keep(Table table, Row row) {
    table.requireWithin(header, row);
    boolean footnote =
        row.filled().size() == 1
            && row.cell(labelColumn).isEmpty()
            && row.cell(caseColumn).isEmpty();
    if (!row.isAside() && !footnote) {
      rows.add(row);
    }
    if (rows.size() > MAX_ROWS) {
      throw new BadInputException("a sheet holds at most " + MAX_ROWS + " marks.");
    }
  }

  private void requireOneRater() {
    if (distinct(header.column(RATER)).size() > 1) {
      throw new BadInputException(
          header.file()
              + " has the marks of several raters. Import each rater's rows under their own name.");
    }
  }

  private Set<String> distinct(OptionalInt column) {
    return rows.stream()
        .flatMap(row -> row.cell(column).stream())
        .map(Names::key)
        .collect(Collectors.toSet());
  }

  private Mark mark(CasePart part, Row row) {
    if (row.cell(labelColumn).isEmpty()) {
      throw new BadInputException("there is no label.");
    }
    LaneLabel what = source.label(row.cell(labelColumn), row.place());
    Supplier<FrameClock> clock =
        () -> clocks.computeIfAbsent(part, any -> source.clock(part, Optional.empty()));
    Time start = times.start(row, clock);
    Optional<Time> end = times.end(row, clock).filter(time -> !time.equals(start));
    return new Mark(
        what.lane(),
        what.label(),
        start,
        end,
        box(row),
        OptionalDouble.empty(),
        MarkDetail.NONE
            .withSeverity(row.cell(severityColumn).map(MarkSheet::severity))
            .withNote(row.cell(noteColumn).orElse("")));
  }

  private static Severity severity(String cell) {
    return Stream.of(Severity.values())
        .filter(level -> Names.looseKey(level.title()).equals(Names.looseKey(cell)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "the severity %s is not minor, moderate or major."
                        .formatted(Row.quoted(cell))));
  }

  private Optional<BoundingBox> box(Row row) {
    List<Double> sides =
        boxColumns.stream()
            .flatMap(column -> row.cell(column).stream())
            .map(MarkSheet::share)
            .toList();
    if (sides.isEmpty()) {
      return Optional.empty();
    }
    if (sides.size() < BOX.size()) {
      throw new BadInputException("a box needs all of " + String.join(", ", BOX) + ".");
    }
    return Optional.of(new BoundingBox(sides.get(0), sides.get(1), sides.get(2), sides.get(3)));
  }

  private static double share(String cell) {
    try {
      return new BigDecimal(cell.replace(',', '.')).doubleValue();
    } catch (NumberFormatException e) {
      throw new BadInputException(Row.quoted(cell) + " is not a number from 0 to 1.", e);
    }
  }
}
