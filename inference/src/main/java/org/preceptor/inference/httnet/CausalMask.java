package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.PhasePath;
import org.preceptor.inference.path.Run;

/**
 * The horizon of HTT-Net-F: a frame sees only those before it. Frames arrive in pieces of any
 * length, and only a fixed amount is kept between pieces, so each frame costs the same. A frame's
 * segment is the part of the current one that lies within the last {@value #WINDOW} frames.
 */
final class CausalMask implements TemporalMask, AutoCloseable {
  private static final int WINDOW = 64;

  private final Map<String, Tensor> kept = new HashMap<>();
  private final IntFunction<int[]> framesToClassify;
  private PhasePath.@Nullable Filter filter;
  private int seen;
  private int lastPhase = -1;
  private int runLength;

  /** Classifies every frame. */
  CausalMask() {
    this(length -> IntStream.range(0, length).toArray());
  }

  /**
   * Classifies only some frames of each piece. They are independent, so a sample trains as well.
   */
  CausalMask(IntFunction<int[]> framesToClassify) {
    this.framesToClassify = framesToClassify;
  }

  @Override
  public Tensor taps(Tensor rows, int spacing) {
    int length = rows.size(0);
    Tensor longer = afterEarlier("taps " + spacing, rows, 2 * spacing);
    return Tensors.concat(
        1, longer.slice(0, 0, length), longer.slice(0, spacing, spacing + length), rows);
  }

  @Override
  public Tensor peaks(Tensor rows) {
    int length = rows.size(0);
    Tensor earlier = kept.getOrDefault("peaks", rows.slice(0, 0, 1));
    Tensor peaks = Tensors.concat(0, earlier, rows).runningMaximum().slice(0, 1, length + 1);
    keep("peaks", peaks.slice(0, length - 1, length));
    return Tensors.concat(1, peaks, rows);
  }

  @Override
  public Tensor clock(int frames) {
    float[] ages = new float[frames * CLOCK_WIDTH];
    for (int i = 0; i < ages.length; i++) {
      int frame = seen + i / CLOCK_WIDTH;
      // Each column fades over eight times as many frames as the one before.
      ages[i] = (float) Math.exp(-frame / Math.pow(8, 1 + i % CLOCK_WIDTH));
    }
    seen += frames;
    return Tensors.of(ages, frames, CLOCK_WIDTH);
  }

  @Override
  public Sides sides(Tensor rows, int window) {
    Tensor means = afterEarlier("sides", rows, window).movingMean(window);
    return new Sides(means.slice(0, 0, rows.size(0)), rows);
  }

  @Override
  public Grouping group(Tensor frames, PhasePath path, float[][] evidence, double[] relief) {
    int[] lengths = runLengths(path, evidence, relief);
    int[] chosen = framesToClassify.apply(evidence.length);
    int[] window = new int[chosen.length * WINDOW];
    float[] shares = new float[window.length];
    for (int i = 0; i < window.length; i++) {
      int frame = chosen[i / WINDOW];
      int age = i % WINDOW;
      window[i] = frame + WINDOW - 1 - age;
      shares[i] = age < lengths[frame] ? 1f / lengths[frame] : 0;
    }
    Tensor recent =
        afterEarlier("frames", frames, WINDOW - 1)
            .select(0, window)
            .reshape(chosen.length, WINDOW, -1);
    Tensor means =
        Tensors.of(shares, chosen.length, 1, WINDOW).matmul(recent).reshape(chosen.length, -1);
    Tensor context = recent.mean(1).reshape(chosen.length, -1);
    return new Grouping(
        Arrays.stream(chosen).mapToObj(frame -> new Run(0, frame, frame + 1)).toList(),
        means,
        Tensors.concat(1, context, means, frames.select(0, chosen)),
        context,
        chosen,
        IntStream.range(0, chosen.length).toArray());
  }

  /** For each frame, how many of the last frames share its phase, up to the window's length. */
  private int[] runLengths(PhasePath path, float[][] evidence, double[] relief) {
    if (filter == null) {
      filter = path.filter();
    }
    int[] lengths = new int[evidence.length];
    for (int frame = 0; frame < lengths.length; frame++) {
      int phase = filter.next(evidence[frame], relief[frame]);
      runLength = phase == lastPhase ? Math.min(WINDOW, runLength + 1) : 1;
      lastPhase = phase;
      lengths[frame] = runLength;
    }
    return lengths;
  }

  /** Puts the last {@code count} rows of earlier pieces, at first zeros, in front of these. */
  private Tensor afterEarlier(String name, Tensor rows, int count) {
    Tensor earlier = kept.get(name);
    Tensor longer =
        Tensors.concat(0, earlier == null ? Tensors.full(0, count, rows.size(1)) : earlier, rows);
    keep(name, longer.slice(0, rows.size(0), rows.size(0) + count));
    return longer;
  }

  private void keep(String name, Tensor rows) {
    Tensor replaced = kept.put(name, rows.retain());
    if (replaced != null) {
      replaced.free();
    }
  }

  @Override
  public void close() {
    kept.values().forEach(Tensor::free);
  }
}
