package org.preceptor.store.exchange.marks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;

/** Cholec80's tool file: a frame's number on each row, and 0 or 1 under each label. */
final class ToolFlagsReader implements MarkReader {
  private static final byte ABSENT = 0;
  private static final byte PRESENT = 1;
  private static final byte UNSAID = 2;
  private static final Pattern YES = Pattern.compile("(?i)1([.,]0*)?(e\\+?0+)?|true|yes");
  private static final Pattern NO = Pattern.compile("(?i)0([.,]0*)?(e\\+?0+)?|false|no");

  @SuppressWarnings("ArrayRecordComponent") // A file may have a million, and none is compared.
  private record Line(int frame, long row, byte[] flags) {}

  @Override
  public String title() {
    return "Cholec80's tool file, with the headings Frame and then labels";
  }

  @Override
  public List<ImportedMarks> read(MarkSource source) {
    for (Table table : source.tables()) {
      for (Row row : table.head()) {
        if (row.column(FrameColumns.FRAME).isPresent() && namesLabels(row, source)) {
          return List.of(read(source, table, row));
        }
      }
    }
    return List.of();
  }

  private static boolean namesLabels(Row header, MarkSource source) {
    Procedure procedure = source.procedure(source.onlyCase());
    return header.filled().size() > 1
        && (MarkFiles.isNamedAsTools(source.path())
            || header.filled().stream().anyMatch(cell -> source.settles(procedure, cell)));
  }

  private static ImportedMarks read(MarkSource source, Table table, Row header) {
    CasePart part = source.onlyCase();
    Procedure procedure = source.procedure(part);
    int frame = header.column(FrameColumns.FRAME).orElseThrow();
    int[] columns =
        IntStream.range(0, header.cells().size())
            .filter(column -> column != frame && !header.cell(column).isEmpty())
            .filter(
                column ->
                    procedure.laneLabel(header.cell(column)).isPresent()
                        || holdsFlags(table, header, column))
            .toArray();
    List<String> unused =
        header.headingsBesides(IntStream.concat(IntStream.of(frame), IntStream.of(columns)));
    if (columns.length == 0) {
      throw new BadInputException(header.place() + ": no column holds 0 or 1 for a label.");
    }
    if (!unused.isEmpty()) {
      source.note("These columns were not used: " + String.join(", ", unused) + ".");
    }
    header.requireOnlyOne(frame);
    IntStream.of(columns).forEach(header::requireOnlyOne);
    List<FlagRuns> runs =
        IntStream.of(columns)
            .mapToObj(column -> new FlagRuns(source.label(header.cell(column), header.place())))
            .toList();
    List<Line> lines = new ArrayList<>();
    table.forEachUnder(
        header,
        row -> {
          table.requireWithin(header, row);
          if (row.cell(frame).matches("\\d+") || !row.isAside()) {
            lines.add(
                new Line(
                    FrameColumns.requireFrameNumber(row.cell(frame)),
                    row.number(),
                    flags(header, row, columns)));
          }
        });
    if (lines.isEmpty()) {
      throw new BadInputException(header.place() + ": there are no rows under these headings.");
    }
    List<Line> ordered = inOrder(lines, source.name());
    FrameClock clock = source.clock(part, Optional.empty());
    int step = usualStep(ordered);
    for (int at = 0; at < ordered.size(); at++) {
      Line line = ordered.get(at);
      long next = at + 1 < ordered.size() ? ordered.get(at + 1).frame : Long.MAX_VALUE;
      // Where rows are missing, nobody has said what is there. Steps of 29.97 frames differ by one.
      long slack = step > 2 ? 1 : 0;
      TimeRange held =
          FlagRuns.span(
              clock,
              line.frame,
              next - line.frame <= step + slack ? next : (long) line.frame + step);
      for (int column = 0; column < columns.length; column++) {
        if (line.flags[column] != UNSAID) {
          runs.get(column).add(held, line.flags[column] == PRESENT);
        }
      }
    }
    Optional<Time> every =
        step == 1 ? Optional.empty() : Optional.of(FlagRuns.span(clock, 0, step).length());
    return new ImportedMarks(
        part,
        FlagRuns.marksOf(runs, every),
        clock.startOf(ordered.get(ordered.size() - 1).frame),
        true);
  }

  /** A column of flags that no lane has is asked about, and one of remarks is passed over. */
  private static boolean holdsFlags(Table table, Row header, int column) {
    return table.head().stream()
        .filter(row -> row.number() > header.number())
        .map(row -> row.cell(column))
        .anyMatch(YES.asMatchPredicate().or(NO.asMatchPredicate()));
  }

  private static byte[] flags(Row header, Row row, int[] columns) {
    if (row.cells().size() <= columns[columns.length - 1]) {
      throw new BadInputException("there are fewer cells than headings.");
    }
    byte[] flags = new byte[columns.length];
    for (int at = 0; at < columns.length; at++) {
      flags[at] = flag(row.cell(columns[at]), header.cell(columns[at]));
    }
    return flags;
  }

  private static byte flag(String cell, String heading) {
    if (cell.isEmpty()) {
      return UNSAID;
    }
    if (NO.matcher(cell).matches()) {
      return ABSENT;
    }
    if (YES.matcher(cell).matches()) {
      return PRESENT;
    }
    throw new BadInputException(
        "%s under %s is neither 0 nor 1.".formatted(Row.quoted(cell), Row.quoted(heading)));
  }

  private static List<Line> inOrder(List<Line> lines, String file) {
    lines.sort(Comparator.comparingInt(Line::frame));
    List<Line> distinct = new ArrayList<>(lines.subList(0, 1));
    for (Line line : lines) {
      Line previous = distinct.get(distinct.size() - 1);
      if (previous.frame != line.frame) {
        distinct.add(line);
      } else if (!Arrays.equals(previous.flags, line.flags)) {
        throw new BadInputException(
            "%s, row %d: frame %d has other flags in row %d."
                .formatted(file, line.row, line.frame, previous.row));
      }
    }
    return distinct;
  }

  /** The commonest number of frames from one row to the next, and the least of any that tie. */
  private static int usualStep(List<Line> lines) {
    SortedMap<Integer, Integer> counts = new TreeMap<>();
    for (int at = 1; at < lines.size(); at++) {
      counts.merge(lines.get(at).frame - lines.get(at - 1).frame, 1, Integer::sum);
    }
    return counts.entrySet().stream()
        .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
        .map(Map.Entry::getKey)
        .orElse(1);
  }
}
