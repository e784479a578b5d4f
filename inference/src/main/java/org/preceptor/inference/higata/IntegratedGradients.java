package org.preceptor.inference.higata;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/**
 * Finds the clips that weighed most in a score, by integrated gradients (Sundararajan et al., 2017)
 * from a video of average clips to this one. All the clips' effects add up to about the difference
 * between those two videos' scores.
 */
record IntegratedGradients(HiGata network, ScoreVector sheet, Rate clips) {
  private static final int MOMENTS = 3;

  /** The points on the way at which the gradient is taken. */
  private static final List<Double> STEPS = List.of(1 / 6.0, 3 / 6.0, 5 / 6.0);

  /** For a case's [clips, clip width], and a place in the sheet. */
  List<Prediction.Moment> of(Tensor features, long durationMicros, int place) {
    double[] effects = effects(features, place);
    return IntStream.range(0, effects.length)
        .filter(clip -> effects[clip] != 0)
        .boxed()
        .sorted(Comparator.comparingDouble(clip -> -Math.abs(effects[clip])))
        .limit(MOMENTS)
        .sorted()
        .map(
            clip ->
                new Prediction.Moment(
                    clips.startMicros(clip),
                    Math.min(durationMicros, clips.startMicros(clip + 1)),
                    effects[clip]))
        .toList();
  }

  /** In points, for each clip. */
  private double[] effects(Tensor features, int place) {
    double[] effects = new double[features.size(0)];
    for (double step : STEPS) {
      try (Scope scope = Scope.open()) {
        Tensor whole = network.standardised(features);
        Tensor slope =
            Gradients.slope(
                whole.times(step),
                video ->
                    network
                        .scores(network.prefixOfStandardised(List.of(video)))
                        .slice(1, place, place + 1)
                        .sum());
        float[] shares = slope.times(whole).sum(1).toFloats();
        Arrays.setAll(
            effects, clip -> effects[clip] + shares[clip] * sheet.pointsPerUnit() / STEPS.size());
      }
    }
    return effects;
  }
}
