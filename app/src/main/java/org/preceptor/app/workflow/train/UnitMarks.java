package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.Set;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Presence;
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
    List<UnitLabels.Box> boxes =
        all.marks().stream()
            .filter(mark -> mark.laneLabel().equals(label))
            .flatMap(mark -> mark.box().map(box -> box(mark.range(), box)).stream())
            .toList();
    Presence presence = all.presence(label);
    return new UnitLabels(unit, stretches(presence.known()), stretches(presence.present()), boxes);
  }

  private static UnitLabels.Box box(TimeRange range, BoundingBox box) {
    return new UnitLabels.Box(stretch(range), box.x(), box.y(), box.width(), box.height());
  }

  private static List<UnitLabels.Stretch> stretches(TimeSet time) {
    return time.ranges().stream().map(UnitMarks::stretch).toList();
  }

  private static UnitLabels.Stretch stretch(TimeRange range) {
    return new UnitLabels.Stretch(range.start().micros(), range.end().micros());
  }
}
