package org.preceptor.app.draw.chart;

import java.util.Optional;
import java.util.stream.DoubleStream;

/** Where the middle of some values lies: their quartiles, interpolated as a spreadsheet's are. */
public record Quartiles(double lower, double median, double upper, int count) {
  /** Quartiles of fewer values than this would claim more than is known. */
  private static final int FEWEST_FOR_QUARTILES = 4;

  public static Optional<Quartiles> of(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    if (sorted.length == 0) {
      return Optional.empty();
    }
    double reach = sorted.length < FEWEST_FOR_QUARTILES ? 0 : 0.25;
    return Optional.of(
        new Quartiles(
            at(sorted, 0.5 - reach), at(sorted, 0.5), at(sorted, 0.5 + reach), sorted.length));
  }

  private static double at(double[] sorted, double share) {
    double place = share * (sorted.length - 1);
    int below = (int) place;
    return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
  }
}
