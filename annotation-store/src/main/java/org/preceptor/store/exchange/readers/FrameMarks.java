package org.preceptor.store.exchange.readers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.exchange.CasePart;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.Stretch;
import org.preceptor.store.exchange.phases.Tier;
import org.preceptor.store.exchange.table.FrameColumns;
import org.preceptor.store.exchange.table.Row;
import org.preceptor.store.text.WholeNumber;

/**
 * The rows of a per-frame table about one case, by one rater. Each holds until the next.
 *
 * @param marks one for each frame that is named, in order
 */
record FrameMarks(CasePart part, Optional<String> rater, String file, List<Mark> marks) {
  record Mark(long frame, String label, long row) {}

  /** Those of each case in a file, or none if it is no such table. */
  static List<FrameMarks> in(PhaseSource source) {
    return in(source, source.names()::under);
  }

  /** As {@link #in(PhaseSource)}, given what the cells under the cases' heading mean. */
  static List<FrameMarks> in(
      PhaseSource source, Function<String, Function<String, CasePart>> names) {
    return FrameColumns.find(source.tables())
        .map(
            found ->
                read(found, source, names.apply(found.header().cell(found.caseId()).orElse(""))))
        .orElse(List.of());
  }

  long firstFrame() {
    return marks.get(0).frame();
  }

  /** The same with names for its numbers, of which {@code first} is the first name's. */
  FrameMarks naming(List<String> names, int first) {
    Map<String, String> named = new HashMap<>();
    UnaryOperator<String> name =
        text -> {
          int position = WholeNumber.parse(text).orElse(-1) - first;
          if (position >= 0 && position < names.size()) {
            return names.get(position);
          }
          // Left as a number, it would be matched to a phase by its position.
          return WholeNumber.parse(text).isPresent() ? "phase " + text : text;
        };
    return new FrameMarks(
        part,
        rater,
        file,
        marks.stream()
            .map(
                each ->
                    new Mark(each.frame(), named.computeIfAbsent(each.label(), name), each.row()))
            .toList());
  }

  /** The last row holds for as long as the one before it did. */
  ImportedPhases forOneMoreStep(FrameClock clock) {
    int count = marks.size();
    long last = marks.get(count - 1).frame();
    return until(last + (count > 1 ? last - marks.get(count - 2).frame() : 1), clock);
  }

  /** The last row holds up to the frame {@code end}. */
  ImportedPhases until(long end, FrameClock clock) {
    List<Stretch> stretches = new ArrayList<>();
    Mark first = marks.get(0);
    for (Mark mark : marks) {
      if (!mark.label().equals(first.label())) {
        stretch(clock, first, mark.frame()).ifPresent(stretches::add);
        first = mark;
      }
    }
    stretch(clock, first, end).ifPresent(stretches::add);
    Time lastStated = clock.startOf(marks.get(marks.size() - 1).frame());
    return new ImportedPhases(
        part,
        new Tier(rater.orElse(""), List.of(), rater, ""),
        stretches,
        List.of(),
        List.of(),
        lastStated);
  }

  private Optional<Stretch> stretch(FrameClock clock, Mark first, long end) {
    return TimeRange.between(clock.startOf(first.frame()), clock.startOf(end))
        .map(range -> new Stretch(first.label(), range, file + ", row " + first.row()));
  }

  private static List<FrameMarks> read(
      FrameColumns columns, PhaseSource source, Function<String, CasePart> names) {
    Map<List<String>, FrameMarks> byCase = new LinkedHashMap<>();
    Map<Attribution.Whose, FrameMarks> bySpelling = new HashMap<>();
    Map<String, String> shared = new HashMap<>();
    Function<Attribution.Whose, FrameMarks> start =
        whose -> {
          CasePart part = whose.caseName().map(names).orElseGet(source::namesake);
          return byCase.computeIfAbsent(
              List.of(part.key(), Names.key(whose.rater().orElse(""))),
              key -> new FrameMarks(part, whose.rater(), source.name(), new ArrayList<>()));
        };
    Attribution attribution = new Attribution(columns.caseId(), columns.rater());
    columns.forEach(
        row -> {
          List<String> cells = columns.read(row);
          String label = shared.computeIfAbsent(cells.get(1), Function.identity());
          long frame = FrameColumns.requireFrameNumber(row, cells.get(0));
          bySpelling
              .computeIfAbsent(attribution.of(row), start)
              .marks
              .add(new Mark(frame, label, row.number()));
        });
    return byCase.values().stream().map(FrameMarks::inOrder).toList();
  }

  private FrameMarks inOrder() {
    List<Mark> distinct = new ArrayList<>();
    for (Mark mark : marks.stream().sorted(Comparator.comparingLong(Mark::frame)).toList()) {
      Mark previous = distinct.isEmpty() ? null : distinct.get(distinct.size() - 1);
      if (previous == null || previous.frame() != mark.frame()) {
        distinct.add(mark);
      } else if (!Names.key(previous.label()).equals(Names.key(mark.label()))) {
        throw new BadInputException(
            "%s, row %d: frame %d is %s here, but %s in row %d."
                .formatted(
                    file,
                    mark.row(),
                    mark.frame(),
                    Row.quoted(mark.label()),
                    Row.quoted(previous.label()),
                    previous.row()));
      }
    }
    return new FrameMarks(part, rater, file, distinct);
  }
}
