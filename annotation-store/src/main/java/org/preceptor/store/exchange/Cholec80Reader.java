package org.preceptor.store.exchange;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.TimeRange;
import org.preceptor.store.text.TextFile;

/** Cholec80's text: a row holds until the next row, and the last for one more step. */
final class Cholec80Reader implements PhaseReader {
  private record Mark(long frame, String label, long row) {}

  @Override
  public String appearance() {
    return "a frame number and a phase on each row, as in Cholec80";
  }

  @Override
  public List<ImportedPhases> read(
      TextFile file, CaseLabel named, Function<CaseLabel, FrameClock> clocks) {
    List<Mark> marks = FrameColumns.find(file).map(Cholec80Reader::marks).orElse(List.of());
    if (marks.isEmpty()) {
      return List.of();
    }
    FrameClock clock = clocks.apply(named);
    int count = marks.size();
    long last = marks.get(count - 1).frame();
    long end = last + (count > 1 ? last - marks.get(count - 2).frame() : 1);
    List<Stretch> stretches = new ArrayList<>();
    Mark first = marks.get(0);
    for (Mark mark : marks) {
      if (!mark.label().equals(first.label())) {
        stretch(file, clock, first, mark.frame()).ifPresent(stretches::add);
        first = mark;
      }
    }
    stretch(file, clock, first, end).ifPresent(stretches::add);
    return List.of(new ImportedPhases(named, stretches, clock.startOf(last)));
  }

  private static Optional<Stretch> stretch(TextFile file, FrameClock clock, Mark first, long end) {
    return TimeRange.between(clock.startOf(first.frame()), clock.startOf(end))
        .map(range -> new Stretch(first.label(), range, file.name() + ", row " + first.row()));
  }

  /** One mark for each frame that is named, in order. */
  private static List<Mark> marks(FrameColumns columns) {
    List<Mark> marks = new ArrayList<>();
    Map<String, String> shared = new HashMap<>();
    columns
        .table()
        .forEach(
            row -> {
              if (row.number() >= columns.firstRow()) {
                List<String> cells = columns.read(row);
                String label = shared.computeIfAbsent(cells.get(1), Function.identity());
                marks.add(
                    new Mark(
                        FrameColumns.requireFrameNumber(row, cells.get(0)), label, row.number()));
              }
            });
    marks.sort(Comparator.comparingLong(Mark::frame));
    return withoutRepeats(columns.table().file(), marks);
  }

  private static List<Mark> withoutRepeats(TextFile file, List<Mark> sorted) {
    List<Mark> distinct = new ArrayList<>();
    for (Mark mark : sorted) {
      Mark previous = distinct.isEmpty() ? null : distinct.get(distinct.size() - 1);
      if (previous == null || previous.frame() != mark.frame()) {
        distinct.add(mark);
      } else if (!Names.key(previous.label()).equals(Names.key(mark.label()))) {
        throw new BadInputException(
            "%s, row %d: frame %d is %s here, but %s in row %d."
                .formatted(
                    file.name(),
                    mark.row(),
                    mark.frame(),
                    Row.quoted(mark.label()),
                    Row.quoted(previous.label()),
                    previous.row()));
      }
    }
    return distinct;
  }
}
