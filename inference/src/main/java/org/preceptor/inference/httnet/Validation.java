package org.preceptor.inference.httnet;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.preceptor.inference.metrics.PhaseAccuracy;
import org.preceptor.inference.metrics.Reliability;
import org.preceptor.inference.nn.Losses;

/** A network's timelines for the validation cases, beside their true labels. */
record Validation(List<Timeline> timelines, List<int[]> truths) {
  /** The temperatures tried run from 1/4 to 8, in this many steps to each doubling. */
  private static final int STEPS_PER_DOUBLING = 6;

  static Validation of(PhasePredictor reader, List<PhaseObjective.Example> examples) {
    return new Validation(
        examples.stream().map(example -> reader.read(example.observation())).toList(),
        examples.stream().map(PhaseObjective.Example::phases).toList());
  }

  /** In percent, for each case and then averaged. */
  OptionalDouble accuracy() {
    return IntStream.range(0, truths.size())
        .mapToObj(one -> PhaseAccuracy.of(truths.get(one), timelines.get(one).labels()))
        .flatMapToDouble(OptionalDouble::stream)
        .average();
  }

  OptionalDouble error() {
    return accuracy().stream().map(accuracy -> 100 - accuracy).findAny();
  }

  /** The temperature under which the confidences that users see best predict being right. */
  double bestTemperature() {
    return truths.isEmpty()
        ? 1
        : IntStream.rangeClosed(-2 * STEPS_PER_DOUBLING, 3 * STEPS_PER_DOUBLING)
            .mapToObj(step -> Math.pow(2, (double) step / STEPS_PER_DOUBLING))
            .map(temperature -> Map.entry(temperature, reliability(temperature).logLoss()))
            .min(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
  }

  Reliability reliability(double temperature) {
    Reliability reliability = new Reliability();
    for (int one = 0; one < truths.size(); one++) {
      int[] truth = truths.get(one);
      int[] predicted = timelines.get(one).labels();
      double[] confidences = timelines.get(one).frameConfidences(temperature);
      IntStream.range(0, truth.length)
          .filter(frame -> truth[frame] != Losses.UNLABELLED)
          .forEach(frame -> reliability.add(confidences[frame], truth[frame] == predicted[frame]));
    }
    return reliability;
  }
}
