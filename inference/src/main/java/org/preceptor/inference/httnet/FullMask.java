package org.preceptor.inference.httnet;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.PhasePath;
import org.preceptor.inference.path.Run;

/** The horizon of HTT-Net: every frame sees the whole clip. */
final class FullMask implements TemporalMask {
  @Override
  public Tensor taps(Tensor rows, int spacing) {
    int length = rows.size(0);
    int reach = Math.min(spacing, length);
    Tensor nothing = Tensors.full(0, reach, rows.size(1));
    Tensor padded = Tensors.concat(0, nothing, rows, nothing);
    return Tensors.concat(
        1, padded.slice(0, 0, length), rows, padded.slice(0, 2 * reach, 2 * reach + length));
  }

  @Override
  public Tensor peaks(Tensor rows) {
    return Tensors.concat(1, rows.runningMaximum(), rows.reversed().runningMaximum().reversed());
  }

  @Override
  public Tensor clock(int frames) {
    float[] waves = new float[frames * CLOCK_WIDTH];
    for (int i = 0; i < waves.length; i++) {
      int frame = i / CLOCK_WIDTH;
      waves[i] = (float) Math.cos(Math.PI * (1 + i % CLOCK_WIDTH) * (frame + 0.5) / frames);
    }
    return Tensors.of(waves, frames, CLOCK_WIDTH);
  }

  @Override
  public Sides sides(Tensor rows, int window) {
    int length = rows.size(0);
    int[] padded =
        IntStream.range(-window, length + window - 1)
            .map(frame -> Math.max(0, Math.min(length - 1, frame)))
            .toArray();
    Tensor means = rows.select(0, padded).movingMean(window);
    return new Sides(means.slice(0, 0, length), means.slice(0, window, window + length));
  }

  @Override
  public Grouping group(Tensor frames, PhasePath path, float[][] evidence, double[] relief) {
    List<Run> segments = path.decode(evidence, relief);
    int[] owners = Run.owners(segments);
    float[] shares = new float[segments.size()];
    for (int segment = 0; segment < shares.length; segment++) {
      shares[segment] = 1f / segments.get(segment).length();
    }
    Tensor means = // Eq. 3.
        frames.sumInto(shares.length, owners).times(Tensors.of(shares, shares.length, 1));
    return new Grouping(
        segments,
        means,
        taps(means, 1),
        means.mean(0),
        IntStream.range(0, owners.length).toArray(),
        owners);
  }
}
