package org.preceptor.store.exchange.features;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.features.Features;

/**
 * Features as a file gives them.
 *
 * @param frames the frame of each row, in rising order
 * @param values row after row
 */
@SuppressWarnings("ArrayRecordComponent") // Megabytes that are never compared.
record FeatureRows(List<String> columns, int[] frames, float[] values) {
  /**
   * Gives the rows a steady rate from time zero, at their usual step. A row holds until the next,
   * and the first stands for the time before it too.
   */
  Features evenlySpaced(FrameClock clock) {
    int step = usualStep();
    long end = (long) frames[frames.length - 1] + step;
    long count = Math.round((double) end / step);
    if (count > 2L * frames.length) {
      throw new BadInputException(
          "Its rows are usually %d frames apart, so %d would reach from frame 0 to its last, but there are only %d. Features must cover the case."
              .formatted(step, count, frames.length));
    }
    int width = columns.size();
    FeatureShape.requireSize(count, width);
    FeatureShape outline =
        new FeatureShape(columns, (int) count, count / clock.startOf(count * step).seconds());
    float[] even = new float[outline.rows() * width];
    int source = 0;
    for (int row = 0; row < outline.rows(); row++) {
      Time centre = Time.ofSeconds((row + 0.5) / outline.perSecond());
      while (source + 1 < frames.length && !clock.startOf(frames[source + 1]).isAfter(centre)) {
        source++;
      }
      System.arraycopy(values, source * width, even, row * width, width);
    }
    return new Features(outline, even);
  }

  private int usualStep() {
    int[] steps =
        IntStream.range(1, frames.length).map(i -> frames[i] - frames[i - 1]).sorted().toArray();
    return steps.length == 0 ? 1 : steps[(steps.length - 1) / 2];
  }
}
