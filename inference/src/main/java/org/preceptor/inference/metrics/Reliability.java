package org.preceptor.inference.metrics;

import java.util.Arrays;
import java.util.OptionalDouble;

/** How well confidence foretells being right, gathered sample by sample. */
public final class Reliability {
  private static final int BINS = 15;
  private static final double LEAST_CHANCE = 1e-4;

  /** In each bin of confidence, the sum of the confidences less the number that were right. */
  private final double[] overconfidence = new double[BINS];

  private double surprise;
  private long samples;

  public void add(double confidence, boolean right) {
    overconfidence[Math.min(BINS - 1, (int) (confidence * BINS))] += confidence - (right ? 1 : 0);
    surprise -= Math.log(Math.max(LEAST_CHANCE, right ? confidence : 1 - confidence));
    samples++;
  }

  /** The expected calibration error over 15 equal bins, in percent. */
  public OptionalDouble calibrationError() {
    return samples == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(100 * Arrays.stream(overconfidence).map(Math::abs).sum() / samples);
  }

  /** The total log loss, in nats. */
  public double logLoss() {
    return surprise;
  }
}
