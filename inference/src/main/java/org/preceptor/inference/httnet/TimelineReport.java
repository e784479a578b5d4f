package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;

/** Puts HTT-Net's output in the caller's terms: times, names and attention for each segment. */
record TimelineReport(ProcedureText procedure, Sampling sampling, long durationMicros) {
  List<PredictedSegment> of(HttNet.Output output, List<Run> timeline) {
    float[][] probabilities = HttNet.aggregate(output.frames().softmax(), timeline).toRows();
    List<Map<String, Double>> phases = attention(Level.PHASES, output, timeline);
    List<Map<String, Double>> transitions = attention(Level.TRANSITIONS, output, timeline);
    List<Map<String, Double>> units = attention(Level.UNITS, output, timeline);
    List<PredictedSegment> segments = new ArrayList<>();
    for (int index = 0; index < timeline.size(); index++) {
      Run run = timeline.get(index);
      segments.add(
          new PredictedSegment(
              procedure.phases().get(run.phase()).id(),
              sampling.startMicros(run.start()),
              index == timeline.size() - 1 ? durationMicros : sampling.startMicros(run.end()),
              Math.min(1, probabilities[index][run.phase()]),
              phases.get(index),
              transitions.get(index),
              units.get(index)));
    }
    return segments;
  }

  /** The final segments can differ from TAS-Con's, so attention is averaged over their frames. */
  private List<Map<String, Double>> attention(
      Level level, HttNet.Output output, List<Run> timeline) {
    LevelReader.Reading reading = output.calibration().readings().get(level);
    if (reading == null) {
      return Collections.nCopies(timeline.size(), Map.of());
    }
    Tensor byFrame = reading.weights().select(0, Run.owners(output.construction().segments()));
    return Arrays.stream(HttNet.aggregate(byFrame, timeline).toRows())
        .map(weights -> named(level.names(procedure), weights))
        .toList();
  }

  private static Map<String, Double> named(List<String> names, float[] weights) {
    Map<String, Double> named = new LinkedHashMap<>();
    for (int index = 0; index < names.size(); index++) {
      named.put(names.get(index), Math.min(1.0, weights[index]));
    }
    return named;
  }
}
