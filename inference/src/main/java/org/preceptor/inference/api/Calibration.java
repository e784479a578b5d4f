package org.preceptor.inference.api;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Platt scaling, from a segment's raw confidence to the share of such time that is right. */
public record Calibration(double slope, double offset) {
  private static final String SLOPE = "confidenceSlope";
  private static final String OFFSET = "confidenceOffset";
  private static final double LEAST = 1e-4;

  /** A few cases have few segments, so each counts as right or wrong only so far. */
  private static final double DOUBT = 0.02;

  /** A segment of a case that the model did not learn from, with the share of it that is right. */
  public record Outcome(double confidence, double right, double weight) {}

  /**
   * None for a model that was never held against cases left out. One with validation cases has had
   * its temperature fitted on them.
   */
  public static Optional<Calibration> of(ModelCard card) {
    Double slope = card.metrics().get(SLOPE);
    Double offset = card.metrics().get(OFFSET);
    if (slope != null && offset != null) {
      return Optional.of(new Calibration(slope, offset));
    }
    return Optional.of(new Calibration(1, 0))
        .filter(any -> !card.snapshot().validation().isEmpty());
  }

  /**
   * The one with the least log loss, on a grid. A few cases that all went well say nothing of a
   * segment that the model itself doubts, so no offset may raise even odds.
   */
  public static Calibration fit(List<Outcome> outcomes) {
    return IntStream.rangeClosed(0, 40)
        .boxed()
        .flatMap(
            slope ->
                IntStream.rangeClosed(-40, 0)
                    .mapToObj(offset -> new Calibration(slope / 20.0, offset / 10.0)))
        .min(Comparator.comparingDouble(each -> each.logLoss(outcomes)))
        .orElseThrow();
  }

  public double apply(double confidence) {
    double raw = Math.max(LEAST, Math.min(1 - LEAST, confidence));
    return 1 / (1 + Math.exp(-slope * Math.log(raw / (1 - raw)) - offset));
  }

  /** As a card keeps it among its figures. */
  public Map<String, Double> figures() {
    return Map.of(SLOPE, slope, OFFSET, offset);
  }

  private double logLoss(List<Outcome> outcomes) {
    double loss = 0;
    for (Outcome each : outcomes) {
      double right = DOUBT + (1 - 2 * DOUBT) * each.right;
      double chance = apply(each.confidence);
      loss -= each.weight * (right * Math.log(chance) + (1 - right) * Math.log1p(-chance));
    }
    return loss;
  }
}
