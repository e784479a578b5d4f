package org.preceptor.store.exchange.readers;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.preceptor.store.definition.Field;
import org.preceptor.store.domain.BoundingBox;
import org.preceptor.store.exchange.FrameClock;

/**
 * One of Label Studio's video rectangles. It has key frames, counted from 1, and moves evenly from
 * each that is enabled to the next. Its sides are in percent.
 */
final class LabelStudioBoxes {
  private LabelStudioBoxes() {}

  static boolean areIn(Field value) {
    return value.find("labels").isPresent() && !value.items("sequence").isEmpty();
  }

  /** The rate that the frames were counted at, which each key frame's time gives away. */
  static Optional<FrameClock> rate(Field value) {
    List<Field> keys = value.items("sequence");
    Field last = keys.get(keys.size() - 1);
    return last.find("time")
        .map(Field::amount)
        .filter(time -> time > 0)
        .map(time -> FrameClock.stated(Double.toString(frame(last) / time), last.place()));
  }

  static void add(Field value, TierDraft tier, FrameClock clock) {
    List<Field> keys =
        value.items("sequence").stream()
            .sorted(Comparator.comparingInt(LabelStudioBoxes::frame))
            .toList();
    List<String> labels = value.list("labels", Field::text);
    for (int at = 0; at < keys.size(); at++) {
      Field key = keys.get(at);
      boolean last = at == keys.size() - 1;
      Field next = last ? key : keys.get(at + 1);
      int first = frame(key);
      int end =
          last ? value.find("framesCount").map(Field::integer).orElse(first) + 1 : frame(next);
      int frames = key.find("enabled").map(Field::flag).orElse(true) ? Math.max(1, end - first) : 1;
      // A box that stands still is one mark.
      int step = box(key, next, 0).equals(box(key, next, 1)) ? frames : 1;
      for (int done = 0; done < frames; done += step) {
        long frame = first - 1L + done;
        Optional<BoundingBox> box = box(key, next, (double) done / frames);
        for (String label : labels) {
          box.ifPresent(
              place ->
                  tier.box(
                      label,
                      clock.startOf(frame),
                      clock.startOf(frame + step),
                      place,
                      key.place()));
        }
      }
    }
  }

  private static int frame(Field key) {
    int frame = key.get("frame").integer();
    if (frame < 1) {
      throw key.error("frames count from 1.");
    }
    return frame;
  }

  private static Optional<BoundingBox> box(Field from, Field to, double share) {
    ToDoubleFunction<String> side =
        name -> ((1 - share) * from.get(name).number() + share * to.get(name).number()) / 100;
    double x = side.applyAsDouble("x");
    double y = side.applyAsDouble("y");
    return BoundingBox.between(
        x, y, x + side.applyAsDouble("width"), y + side.applyAsDouble("height"));
  }
}
