package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.inference.api.UnitLabels;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Presence;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Unit;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/**
 * Puts a case's marks into the models' terms. A label teaches the unit that has its name. One with
 * no unit becomes a unit once it has been looked for, since only then is it known where it is
 * absent.
 */
final class UnitMarks {
  /** A moment is shorter than any sample, so it teaches the time that follows it. */
  private static final Time MOMENT_LASTS = Time.ofSeconds(2);

  private UnitMarks() {}

  static List<UnitLabels> of(Procedure procedure, MarkSet marks) {
    Set<LaneLabel> marked = marks.labels();
    return Stream.concat(procedure.units().stream(), further(procedure, List.of(marks)).stream())
        .flatMap(
            unit ->
                procedure
                    .laneLabel(unit.name())
                    .filter(marked::contains)
                    .map(label -> of(unit.name(), label, lasting(marks)))
                    .stream())
        .toList();
  }

  /** The units that some cases' marks add to the procedure's own. */
  static List<Unit> further(Procedure procedure, List<MarkSet> cases) {
    Set<LaneLabel> looked =
        cases.stream()
            .flatMap(each -> each.coverage().stream())
            .map(Coverage::laneLabel)
            .collect(Collectors.toSet());
    Set<LaneLabel> described =
        procedure.units().stream()
            .flatMap(unit -> procedure.laneLabel(unit.name()).stream())
            .collect(Collectors.toSet());
    return procedure.lanes().stream()
        .flatMap(
            lane ->
                lane.laneLabels().stream()
                    .filter(label -> looked.contains(label) && !described.contains(label))
                    .map(label -> lane.guide(label.label())))
        .map(
            guide ->
                new Unit(
                    guide.label(),
                    guide.description().isBlank() ? guide.label() : guide.description(),
                    List.of()))
        .toList();
  }

  private static MarkSet lasting(MarkSet marks) {
    return marks.marks().stream().allMatch(mark -> mark.end().isPresent())
        ? marks
        : new MarkSet(
            marks.marks().stream()
                .map(
                    mark ->
                        mark.moved(
                            mark.start(),
                            mark.end().or(() -> Optional.of(mark.start().plus(MOMENT_LASTS)))))
                .toList(),
            marks.coverage());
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
