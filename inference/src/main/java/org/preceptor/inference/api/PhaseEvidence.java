package org.preceptor.inference.api;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * What stands behind a timeline, from which it can be redone without the model.
 *
 * @param phases their ids
 * @param edges when each sample starts, in microseconds, and then when the last ends
 * @param scores by sample and phase: how well the phase suits it, in nats
 * @param relief by sample: the share of the usual price of a change there that TAS-Con waives
 * @param prices those of the path through the scores
 * @param looks by sample: a few signed numbers that are alike where the pictures are
 */
@SuppressWarnings("ArrayRecordComponent") // Hours of samples that are never compared.
public record PhaseEvidence(
    List<String> phases,
    long[] edges,
    float[][] scores,
    double[] relief,
    Prices prices,
    byte[][] looks) {
  public PhaseEvidence {
    phases = List.copyOf(phases);
  }

  /**
   * What a path pays, in nats.
   *
   * @param switchCost for any change of phase
   * @param orderCosts on top of that, by the phase left and the phase entered
   * @param shortest the fewest samples that a segment may have
   */
  public record Prices(double switchCost, double[][] orderCosts, int shortest) {}

  /** The same, with each edge moved. */
  public PhaseEvidence withEdges(LongUnaryOperator move) {
    return new PhaseEvidence(
        phases, Arrays.stream(edges).map(move).toArray(), scores, relief, prices, looks);
  }
}
