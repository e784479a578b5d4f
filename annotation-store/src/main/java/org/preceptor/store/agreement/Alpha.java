package org.preceptor.store.agreement;

import java.util.List;

/** Krippendorff's α at three levels of measurement. It takes any pattern of missing ratings. */
public record Alpha(Statistic nominal, Statistic ordinal, Statistic interval) {
  /** Takes each case's ratings, of which there are at least two. */
  static Alpha of(List<int[]> cases) {
    CrossTable coincidences = new CrossTable();
    for (int[] ratings : cases) {
      for (int i = 0; i < ratings.length; i++) {
        for (int j = 0; j < ratings.length; j++) {
          if (i != j) {
            coincidences.add(ratings[i], ratings[j], 1.0 / (ratings.length - 1));
          }
        }
      }
    }
    double[] ranks = coincidences.midRanks();
    return new Alpha(
        at(coincidences, CrossTable.Distance.NOMINAL),
        at(coincidences, (one, other) -> Math.pow(ranks[one] - ranks[other], 2)),
        at(coincidences, CrossTable.Distance.QUADRATIC));
  }

  /** It differs from κ only in drawing its chance pairs without replacement. */
  private static Statistic at(CrossTable coincidences, CrossTable.Distance distance) {
    double n = coincidences.total();
    Statistic kappa = coincidences.kappa(distance);
    return kappa instanceof Statistic.Known known
        ? new Statistic.Known(1 - (1 - known.estimate()) * (n - 1) / n)
        : kappa;
  }
}
