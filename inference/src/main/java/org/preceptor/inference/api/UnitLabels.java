package org.preceptor.inference.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;

/**
 * What people recorded of one unit in one case.
 *
 * @param known the time that was looked through for it or in which it was marked, in order and
 *     without overlaps
 * @param present the part of that in which it is in view, likewise
 * @param boxes in the order of their starts
 */
public record UnitLabels(String unit, List<Stretch> known, List<Stretch> present, List<Box> boxes) {
  /** Labels are often on one frame a second, which is seldom the very frame that a model sees. */
  private static final long NEAR_MICROS = 500_000;

  public UnitLabels {
    known = List.copyOf(known);
    present = List.copyOf(present);
    boxes = List.copyOf(boxes);
  }

  /** Time from a start up to an end. */
  public record Stretch(long startMicros, long endMicros) {
    long nearest(long micros) {
      return Math.max(startMicros, Math.min(endMicros - 1, micros));
    }
  }

  /** Where the unit is, from 0 to 1 across the whole frame. */
  public record Box(Stretch during, double x, double y, double width, double height) {
    public boolean contains(double across, double down) {
      return across >= x && across <= x + width && down >= y && down <= y + height;
    }
  }

  /** Whether it is in view at a moment, unless nobody looked within half a second of it. */
  public Optional<Boolean> at(long micros) {
    return nearest(known, micros)
        .map(look -> nearest(present, look).filter(look::equals).isPresent());
  }

  /** Finds the boxes that were drawn nearest to a moment, if that is within half a second. */
  public LongFunction<List<Box>> boxIndex() {
    Map<Long, List<Box>> slots = new HashMap<>();
    for (Box box : boxes) {
      LongStream.rangeClosed(
              box.during.startMicros / NEAR_MICROS - 1, box.during.endMicros / NEAR_MICROS + 1)
          .forEach(slot -> slots.computeIfAbsent(slot, any -> new ArrayList<>()).add(box));
    }
    return micros -> nearestBoxes(slots.getOrDefault(micros / NEAR_MICROS, List.of()), micros);
  }

  private static List<Box> nearestBoxes(List<Box> boxes, long micros) {
    ToLongFunction<Box> distance = box -> Math.abs(box.during.nearest(micros) - micros);
    long least = Math.min(NEAR_MICROS, boxes.stream().mapToLong(distance).min().orElse(0));
    return boxes.stream().filter(box -> distance.applyAsLong(box) == least).toList();
  }

  private static Optional<Long> nearest(List<Stretch> stretches, long micros) {
    int found =
        Collections.binarySearch(
            stretches, new Stretch(micros, micros), Comparator.comparingLong(Stretch::startMicros));
    int next = found < 0 ? -found - 1 : found;
    return stretches.subList(Math.max(0, next - 1), Math.min(stretches.size(), next + 1)).stream()
        .map(stretch -> stretch.nearest(micros))
        .min(Comparator.comparingLong(moment -> Math.abs(moment - micros)))
        .filter(moment -> Math.abs(moment - micros) <= NEAR_MICROS);
  }
}
