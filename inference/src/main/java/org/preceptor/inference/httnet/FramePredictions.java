package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.preceptor.inference.path.Run;

/** What a network made of each frame of a case, gathered piece by piece outside libtorch. */
final class FramePredictions {
  private final List<float[]> logits = new ArrayList<>();
  private final List<double[]> reliefs = new ArrayList<>();
  private final Map<Level, List<float[]>> attention = new EnumMap<>(Level.class);

  /** Appends a pass that classified all of its frames. */
  void add(HttNet.Output output) {
    Collections.addAll(logits, output.frames().toRows());
    reliefs.add(output.relief());
    output
        .readings()
        .forEach(
            (level, reading) -> {
              float[][] bySegment = reading.weights().toRows();
              List<float[]> byFrame = attention.computeIfAbsent(level, unused -> new ArrayList<>());
              Arrays.stream(output.grouping().owners())
                  .forEach(owner -> byFrame.add(bySegment[owner]));
            });
  }

  /**
   * From steps of {@code stride} frames to frames, each weighed with its own logits: a weighted
   * product of the two distributions.
   */
  FramePredictions fused(float[][] own, int stride, double weight) {
    FramePredictions frames = new FramePredictions();
    double[] relief = relief();
    double[] byFrame = new double[own.length];
    for (int frame = 0; frame < own.length; frame++) {
      int step = frame / stride;
      float[] row = logits.get(step).clone();
      for (int phase = 0; phase < row.length; phase++) {
        row[phase] = (float) ((row[phase] + weight * own[frame][phase]) / (1 + weight));
      }
      frames.logits.add(row);
      byFrame[frame] = frame % stride == 0 ? relief[step] : 0;
      attention.forEach(
          (level, steps) ->
              frames
                  .attention
                  .computeIfAbsent(level, any -> new ArrayList<>())
                  .add(steps.get(step)));
    }
    frames.reliefs.add(byFrame);
    return frames;
  }

  /** The softmax of each frame's logits over a temperature. */
  float[][] probabilities(double temperature) {
    return logits.stream().map(row -> softmax(row, temperature)).toArray(float[][]::new);
  }

  double[] relief() {
    return reliefs.stream().flatMapToDouble(Arrays::stream).toArray();
  }

  /** The mean attention of a run's frames to each description of a level; none if it is unused. */
  double[] attention(Level level, Run run) {
    List<float[]> byFrame = attention.get(level);
    if (byFrame == null) {
      return new double[0];
    }
    double[] mean = new double[byFrame.get(0).length];
    for (float[] weights : byFrame.subList(run.start(), run.end())) {
      Arrays.setAll(mean, index -> mean[index] + weights[index] / run.length());
    }
    return mean;
  }

  private static float[] softmax(float[] row, double temperature) {
    double highest = IntStream.range(0, row.length).mapToDouble(i -> row[i]).max().orElse(0);
    double[] powers = new double[row.length];
    Arrays.setAll(powers, i -> Math.exp((row[i] - highest) / temperature));
    double total = Arrays.stream(powers).sum();
    float[] shares = new float[row.length];
    for (int i = 0; i < shares.length; i++) {
      shares[i] = (float) (powers[i] / total);
    }
    return shares;
  }
}
