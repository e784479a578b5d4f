package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.exchange.table.Table;
import org.preceptor.store.text.TypedTimes;

/** Reads the rows under the header of one sheet of intervals. */
final class IntervalRows {
  private static final int MAX_ROWS = 200_000;

  /** What a time cell becomes when it loses its format. No phase ends within its first second. */
  private static final Pattern SHARE_OF_A_DAY = Pattern.compile("0[.,]\\d{7,}");

  private final PhaseSource source;
  private final Table table;
  private final IntervalColumns columns;
  private final List<Row> rows = new ArrayList<>();
  private final Map<List<String>, TierDraft> drafts = new LinkedHashMap<>();
  private final Map<String, FrameClock> clocks = new HashMap<>();

  IntervalRows(PhaseSource source, Table table, IntervalColumns columns) {
    this.source = source;
    this.table = table;
    this.columns = columns;
  }

  List<ImportedPhases> read() {
    columns.check();
    table.forEachUnder(columns.header(), this::keep);
    List<String> cells =
        rows.stream()
            .flatMap(row -> Stream.of(start(row), end(row)))
            .filter(cell -> !cell.isEmpty())
            .toList();
    requireSeconds(cells);
    TypedTimes times = new TypedTimes(cells, table.suggestsDecimalComma());
    Function<String, CasePart> names =
        source.names().under(columns.header().cell(columns.caseId()).orElse(""));
    Optional<CasePart> ofSheet =
        table
            .sheet()
            .filter(name -> !source.names().fitting(name).isEmpty())
            .map(source.names()::ofId);
    Attribution attribution = new Attribution(columns.caseId(), columns.rater());
    for (Row row : rows) {
      try {
        Attribution.Whose whose = attribution.of(row);
        CasePart part = whose.caseName().map(names).or(() -> ofSheet).orElseGet(source::namesake);
        add(row, draft(part, whose.rater(), row), times);
      } catch (BadInputException e) {
        throw e.at(row.place());
      }
    }
    // One of them may tell the cases apart, which would otherwise run together.
    List<String> unused = columns.unused();
    if (!unused.isEmpty()) {
      drafts
          .values()
          .forEach(
              each -> each.note("These columns were not used: " + String.join(", ", unused) + "."));
    }
    return TierDraft.finish(drafts.values());
  }

  private void keep(Row row) {
    table.requireWithin(columns.header(), row);
    boolean footnote = row.filled().size() == 1 && row.filled().get(0).matches("(?s)\\D.*");
    boolean namesACase = row.cell(columns.caseId()).isPresent();
    if (!row.isAside() && (!footnote || namesACase)) {
      rows.add(row);
    }
    if (rows.size() > MAX_ROWS) {
      throw new BadInputException("a sheet holds at most " + MAX_ROWS + " intervals.");
    }
  }

  private void requireSeconds(List<String> cells) {
    if (cells.stream().allMatch(cell -> cell.matches("0([.,]\\d*)?|.*[eE]-\\d+"))
        && cells.stream().anyMatch(SHARE_OF_A_DAY.asMatchPredicate())) {
      throw new BadInputException(
          source.name()
              + ": every time is below 1, so they could be seconds or a spreadsheet's fractions of"
              + " a day. Format the columns as h:mm:ss.000, and save it again.");
    }
  }

  private TierDraft draft(CasePart part, Optional<String> rater, Row row) {
    String tier = row.cell(columns.tier()).or(table::sheet).orElse("");
    return drafts.computeIfAbsent(
        List.of(part.key(), Names.key(tier), Names.key(rater.orElse(""))),
        key -> new TierDraft(part, tier, rater));
  }

  private void add(Row row, TierDraft draft, TypedTimes times) {
    String phase = row.cell(columns.phase());
    if (start(row).isEmpty() && end(row).isEmpty()) {
      if (!phase.isEmpty()) {
        draft.note(
            "%s: %s has no times, and was left out.".formatted(row.place(), Row.quoted(phase)));
      }
      return;
    }
    if (start(row).isEmpty() || end(row).isEmpty()) {
      throw new BadInputException(
          "%s has no %s.".formatted(Row.quoted(phase), start(row).isEmpty() ? "start" : "end"));
    }
    if (phase.isEmpty()) {
      draft.note(row.place() + " has times but no phase, and was left unlabelled.");
    }
    Time start =
        columns.start().countsFrames() ? addFrames(row, draft) : addTimes(row, draft, times);
    row.cell(columns.comment()).ifPresent(text -> draft.remark(text, start, start));
  }

  private Time addTimes(Row row, TierDraft draft, TypedTimes times) {
    Time start = columns.start().read(row, times);
    Time second = columns.end().read(row, times);
    Time end = columns.lengths() ? start.plus(second) : second;
    draft.add(row.cell(columns.phase()), start, end, row.place());
    return start;
  }

  private Time addFrames(Row row, TierDraft draft) {
    FrameClock clock =
        clocks.computeIfAbsent(
            draft.part().key(), key -> source.clock(draft.part(), Optional.empty()));
    long first = FrameColumns.requireFrameNumber(start(row));
    long second = FrameColumns.requireFrameNumber(end(row));
    long last = columns.lengths() ? first + second - 1 : second;
    draft.addFrames(row.cell(columns.phase()), first, last, clock, row.place());
    return clock.startOf(first);
  }

  private String start(Row row) {
    return row.cell(columns.start().index());
  }

  private String end(Row row) {
    return row.cell(columns.end().index());
  }
}
