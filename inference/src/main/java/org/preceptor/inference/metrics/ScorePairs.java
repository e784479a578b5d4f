package org.preceptor.inference.metrics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** True and predicted scores, gathered case by case. */
public final class ScorePairs {
  private record Pair(double truth, double predicted) {}

  private final List<Pair> pairs = new ArrayList<>();

  public void add(double truth, double predicted) {
    pairs.add(new Pair(truth, predicted));
  }

  /** In points of the scale. */
  public OptionalDouble meanAbsoluteError() {
    return pairs.stream().mapToDouble(pair -> Math.abs(pair.truth() - pair.predicted())).average();
  }

  /**
   * How far either side of a prediction a new case's true score lies with the given probability, by
   * split conformal prediction. Undefined if the cases are too few to promise that.
   */
  public OptionalDouble margin(double coverage) {
    long rank = (long) Math.ceil((pairs.size() + 1) * coverage - 1e-9);
    return pairs.stream()
        .mapToDouble(pair -> Math.abs(pair.truth() - pair.predicted()))
        .sorted()
        .skip(rank - 1)
        .findFirst();
  }

  /** Undefined with fewer than three cases, or when either side never varies. */
  public OptionalDouble spearman() {
    if (pairs.size() < 3) {
      return OptionalDouble.empty();
    }
    double rho =
        new SpearmansCorrelation()
            .correlation(
                pairs.stream().mapToDouble(Pair::truth).toArray(),
                pairs.stream().mapToDouble(Pair::predicted).toArray());
    return Double.isNaN(rho) ? OptionalDouble.empty() : OptionalDouble.of(rho);
  }
}
