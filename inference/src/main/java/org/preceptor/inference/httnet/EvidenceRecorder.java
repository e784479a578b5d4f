package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.path.PhasePath;

/** Keeps what a timeline rests on, so that a correction can redo it without the model. */
final class EvidenceRecorder {
  /** A random projection to this many numbers keeps the angles between looks well enough. */
  private static final int LOOK_WIDTH = 128;

  private static final double LEAST_PROBABILITY = 1e-6;

  private EvidenceRecorder() {}

  static PhaseEvidence of(
      Timeline timeline,
      Tensor looks,
      PhasePath path,
      ProcedureText procedure,
      Rate rate,
      long durationMicros) {
    float[][] scores = timeline.predictions().probabilities(1);
    for (float[] row : scores) {
      for (int phase = 0; phase < row.length; phase++) {
        row[phase] = (float) Math.log(Math.max(LEAST_PROBABILITY, row[phase]));
      }
    }
    long[] edges = new long[scores.length + 1];
    Arrays.setAll(edges, sample -> Math.min(durationMicros, rate.startMicros(sample)));
    return new PhaseEvidence(
        Level.PHASES.names(procedure),
        edges,
        scores,
        timeline.predictions().relief(),
        path.prices(),
        compact(looks));
  }

  /** How each look differs from the case's mean, as bytes. */
  private static byte[][] compact(Tensor looks) {
    Random same = new Random(0);
    float[] signs = new float[looks.size(1) * LOOK_WIDTH];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = same.nextBoolean() ? 1 : -1;
    }
    Tensor projected =
        looks.minus(looks.mean(0)).matmul(Tensors.of(signs, looks.size(1), LOOK_WIDTH));
    // Four deviations fit in a byte.
    return Stream.of(projected.normalised().times(32 * Math.sqrt(LOOK_WIDTH)).toRows())
        .map(EvidenceRecorder::bytes)
        .toArray(byte[][]::new);
  }

  private static byte[] bytes(float[] row) {
    byte[] bytes = new byte[row.length];
    for (int i = 0; i < row.length; i++) {
      bytes[i] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, Math.round(row[i])));
    }
    return bytes;
  }
}
