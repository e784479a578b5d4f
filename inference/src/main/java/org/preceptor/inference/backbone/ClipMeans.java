package org.preceptor.inference.backbone;

import java.util.stream.IntStream;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Makes clip features of features that come by the frame. */
public final class ClipMeans {
  /** A clip is four seconds long. */
  public static final Rate RATE = new Rate(0.25);

  private ClipMeans() {}

  /** From [samples, width] to the mean of each clip's samples, as [clips, width]. */
  public static Tensor of(Tensor rows, Rate rate, int clips) {
    return Tensors.concat(
        0, IntStream.range(0, clips).mapToObj(clip -> mean(rows, rate, clip)).toList());
  }

  private static Tensor mean(Tensor rows, Rate rate, int clip) {
    int first = Math.min(rows.size(0) - 1, rate.sampleAt(RATE.startMicros(clip)));
    int end = Math.min(rows.size(0), rate.sampleAt(RATE.startMicros(clip + 1)));
    return rows.slice(0, first, Math.max(first + 1, end)).mean(0);
  }
}
