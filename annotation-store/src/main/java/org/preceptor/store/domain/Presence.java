package org.preceptor.store.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.preceptor.store.domain.Mark.Layer;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** What some marks say of one label at any time. Make it once, since it answers quickly. */
public final class Presence {
  private final TimeSet flagged;
  private final TimeSet lookedForFlags;
  private final TimeSet boxed;
  private final TimeSet lookedForBoxes;

  /** The boxes in view from each time at which they change. */
  private final NavigableMap<Time, List<BoundingBox>> boxes = new TreeMap<>();

  Presence(MarkSet all, LaneLabel what) {
    List<Mark> marks = all.marks().stream().filter(each -> each.laneLabel().equals(what)).toList();
    flagged = timeOf(marks, Layer.FLAGS);
    boxed = timeOf(marks, Layer.BOXES);
    lookedForFlags = all.lookedFor(what, Layer.FLAGS);
    lookedForBoxes = all.lookedFor(what, Layer.BOXES);
    marks.forEach(mark -> mark.box().ifPresent(box -> add(mark.range(), box)));
  }

  /**
   * Whether it is there, or nothing if nobody looked. Where flags and boxes differ, flags decide.
   */
  public Optional<Boolean> at(Time time) {
    return during(new TimeRange(time, time.plus(new Time(1))));
  }

  /** As {@link #at}, for whether it is there in any of a frame's time. */
  public Optional<Boolean> during(TimeRange frame) {
    if (flagged.overlaps(frame) || lookedForFlags.overlaps(frame)) {
      return Optional.of(flagged.overlaps(frame));
    }
    return boxed.overlaps(frame) || lookedForBoxes.overlaps(frame)
        ? Optional.of(boxed.overlaps(frame))
        : Optional.empty();
  }

  /** All the time at which {@link #at} says that it is there. */
  public TimeSet present() {
    Stream<TimeRange> byBoxes =
        boxed.ranges().stream().flatMap(range -> lookedForFlags.gapsIn(range).stream());
    return new TimeSet(Stream.concat(flagged.ranges().stream(), byBoxes).toList());
  }

  /** All the time at which {@link #at} has an answer. */
  public TimeSet known() {
    return new TimeSet(
        Stream.of(flagged, lookedForFlags, boxed, lookedForBoxes)
            .flatMap(each -> each.ranges().stream())
            .toList());
  }

  /** One for each that was boxed there: two graspers have two. */
  public List<BoundingBox> boxesAt(Time time) {
    Map.Entry<Time, List<BoundingBox>> last = boxes.floorEntry(time);
    return last == null ? List.of() : List.copyOf(last.getValue());
  }

  private void add(TimeRange range, BoundingBox box) {
    boxes.put(range.start(), new ArrayList<>(boxesAt(range.start())));
    boxes.put(range.end(), new ArrayList<>(boxesAt(range.end())));
    boxes.subMap(range.start(), range.end()).values().forEach(inView -> inView.add(box));
  }

  private static TimeSet timeOf(List<Mark> marks, Layer layer) {
    return new TimeSet(
        marks.stream().filter(each -> each.layer() == layer).map(Mark::range).toList());
  }
}
