package org.preceptor.app.workflow.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** Puts a case's marks into the models' terms. A label teaches the unit that has its name. */
final class UnitMarks {
  private UnitMarks() {}

  static List<UnitLabels> of(Procedure procedure, MarkSet marks) {
    Set<LaneLabel> marked = marks.labels();
    return procedure.units().stream()
        .flatMap(
            unit ->
                procedure
                    .laneLabel(unit.name())
                    .filter(marked::contains)
                    .map(label -> of(unit.name(), label, marks))
                    .stream())
        .toList();
  }

  private static UnitLabels of(String unit, LaneLabel label, MarkSet all) {
    List<Mark> marks = all.marks().stream().filter(mark -> mark.laneLabel().equals(label)).toList();
    TimeSet flagged = all.lookedFor(label, Mark.Layer.FLAGS);
    // Where flags and boxes differ, flags decide.
    List<TimeRange> present =
        marks.stream()
            .flatMap(
                mark ->
                    mark.box().isEmpty()
                        ? Stream.of(mark.range())
                        : flagged.gapsIn(mark.range()).stream())
            .toList();
    List<TimeRange> known =
        Stream.of(present, flagged.ranges(), all.lookedFor(label, Mark.Layer.BOXES).ranges())
            .flatMap(List::stream)
            .toList();
    List<UnitLabels.Box> boxes = new ArrayList<>();
    for (Mark mark : marks) {
      mark.box()
          .map(
              box ->
                  new UnitLabels.Box(
                      stretch(mark.range()), box.x(), box.y(), box.width(), box.height()))
          .ifPresent(boxes::add);
    }
    return new UnitLabels(unit, stretches(known), stretches(present), boxes);
  }

  private static List<UnitLabels.Stretch> stretches(List<TimeRange> ranges) {
    return TimeRange.union(ranges).stream().map(UnitMarks::stretch).toList();
  }

  private static UnitLabels.Stretch stretch(TimeRange range) {
    return new UnitLabels.Stretch(range.start().micros(), range.end().micros());
  }
}
