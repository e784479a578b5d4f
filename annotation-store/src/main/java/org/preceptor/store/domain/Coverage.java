package org.preceptor.store.domain;

import java.util.List;
import java.util.Optional;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/**
 * The time that an author looked through for one label. Only there does no mark mean "absent".
 *
 * @param layer whether they flagged it, or drew a box around it
 * @param every how often they looked, if not at each frame. A look then stands for the time until
 *     the next.
 */
public record Coverage(
    String lane, String label, Mark.Layer layer, List<TimeRange> ranges, Optional<Time> every) {
  public Coverage {
    ranges = TimeRange.union(ranges);
    if (every.filter(Time.ZERO::equals).isPresent()) {
      throw new BadInputException("Some time must pass between two looks.");
    }
  }

  /** Of every frame in these ranges. */
  public static Coverage of(LaneLabel what, Mark.Layer layer, List<TimeRange> ranges) {
    return new Coverage(what.lane(), what.label(), layer, ranges, Optional.empty());
  }

  public LaneLabel laneLabel() {
    return new LaneLabel(lane, label);
  }

  Coverage as(LaneLabel other) {
    return new Coverage(other.lane(), other.label(), layer, ranges, every);
  }

  Coverage after(Time delay) {
    return new Coverage(
        lane, label, layer, ranges.stream().map(each -> each.after(delay)).toList(), every);
  }

  public Coverage without(TimeSet time) {
    return new Coverage(
        lane,
        label,
        layer,
        ranges.stream().flatMap(range -> time.gapsIn(range).stream()).toList(),
        every);
  }

  /** All the time of several that are of one label and layer. */
  static Coverage joined(List<Coverage> parts) {
    Coverage first = parts.get(0);
    return new Coverage(
        first.lane,
        first.label,
        first.layer,
        parts.stream().flatMap(each -> each.ranges.stream()).toList(),
        first.every.filter(any -> parts.stream().allMatch(each -> each.every.equals(first.every))));
  }
}
