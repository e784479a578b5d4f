package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.path.Run;

/** A case's decoded phases, with what stands behind them. */
record Timeline(List<Run> runs, FramePredictions predictions) {
  /** The phase of each frame. */
  int[] labels() {
    return Arrays.stream(Run.owners(runs)).map(run -> runs.get(run).phase()).toArray();
  }

  /** For each run, the mean probability of its phase. */
  double[] confidences(double temperature) {
    float[][] probabilities = predictions.probabilities(temperature);
    return runs.stream()
        .mapToDouble(
            run ->
                Arrays.stream(probabilities, run.start(), run.end())
                    .mapToDouble(frame -> Math.min(1, frame[run.phase()]))
                    .average()
                    .orElseThrow())
        .toArray();
  }

  /** For each frame, the confidence of its run, which is what a user sees. */
  double[] frameConfidences(double temperature) {
    double[] byRun = confidences(temperature);
    return Arrays.stream(Run.owners(runs)).mapToDouble(run -> byRun[run]).toArray();
  }

  /** In the caller's terms: times, names, and attention to all but the units that are unseen. */
  List<PredictedSegment> segments(
      ProcedureText procedure,
      List<Integer> seen,
      Rate rate,
      long durationMicros,
      double temperature) {
    double[] confidences = confidences(temperature);
    List<PredictedSegment> segments = new ArrayList<>();
    for (int index = 0; index < runs.size(); index++) {
      Run run = runs.get(index);
      segments.add(
          new PredictedSegment(
              procedure.phases().get(run.phase()).id(),
              rate.startMicros(run.start()),
              index == runs.size() - 1 ? durationMicros : rate.startMicros(run.end()),
              confidences[index],
              attention(Level.PHASES, run, procedure, any -> true),
              attention(Level.TRANSITIONS, run, procedure, any -> true),
              attention(Level.UNITS, run, procedure, seen::contains)));
    }
    return segments;
  }

  private Map<String, Double> attention(
      Level level, Run run, ProcedureText procedure, IntPredicate shown) {
    double[] weights = predictions.attention(level, run);
    List<String> names = level.names(procedure);
    Map<String, Double> named = new LinkedHashMap<>();
    for (int index = 0; index < weights.length; index++) {
      if (shown.test(index)) {
        named.put(names.get(index), Math.min(1, weights[index]));
      }
    }
    return named;
  }
}
