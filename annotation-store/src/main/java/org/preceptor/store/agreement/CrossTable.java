package org.preceptor.store.agreement;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How often, or for how long, one rater gave each value while another gave each value. */
final class CrossTable {
  /** How far apart two values are. */
  interface Distance {
    Distance NOMINAL = (one, other) -> one == other ? 0 : 1;
    Distance LINEAR = (one, other) -> Math.abs(one - other);
    Distance QUADRATIC = (one, other) -> Math.pow(one - other, 2);

    double between(int one, int other);
  }

  private double[][] cells = new double[0][];
  private double total;

  /** The values count from zero. */
  void add(int first, int second, double weight) {
    makeRoomFor(Math.max(first, second));
    cells[first][second] += weight;
    total += weight;
  }

  double total() {
    return total;
  }

  /** The share on which the two agree. */
  double agreed() {
    return IntStream.range(0, cells.length).mapToDouble(value -> cells[value][value]).sum() / total;
  }

  /** Cohen's κ, weighted by the distance. */
  Statistic kappa(Distance distance) {
    if (total == 0) {
      return Statistic.Undefined.NO_PAIRS;
    }
    double[] rows = rowTotals();
    double[] columns = new double[cells.length];
    for (double[] row : cells) {
      Arrays.setAll(columns, second -> columns[second] + row[second]);
    }
    double observed = 0;
    double expected = 0;
    for (int first = 0; first < cells.length; first++) {
      for (int second = 0; second < cells.length; second++) {
        double apart = distance.between(first, second);
        observed += apart * cells[first][second];
        expected += apart * rows[first] * columns[second] / total;
      }
    }
    return expected == 0
        ? Statistic.Undefined.NO_VARIANCE
        : new Statistic.Known(1 - observed / expected);
  }

  /** Each value's middle place among the first rater's ratings, in rising order. */
  double[] midRanks() {
    double[] ranks = rowTotals();
    double below = 0;
    for (int value = 0; value < ranks.length; value++) {
      double count = ranks[value];
      ranks[value] = below + count / 2;
      below += count;
    }
    return ranks;
  }

  private double[] rowTotals() {
    return Stream.of(cells).mapToDouble(row -> DoubleStream.of(row).sum()).toArray();
  }

  private void makeRoomFor(int value) {
    if (value >= cells.length) {
      double[][] larger = new double[value + 1][value + 1];
      for (int row = 0; row < cells.length; row++) {
        System.arraycopy(cells[row], 0, larger[row], 0, cells.length);
      }
      cells = larger;
    }
  }
}
