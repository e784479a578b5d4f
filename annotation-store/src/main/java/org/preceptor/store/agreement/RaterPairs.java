package org.preceptor.store.agreement;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;

/** A {@link CrossTable} for each two raters who have something in common. */
final class RaterPairs {
  /** Two raters' places in the panel, the lower first. */
  record Pair(int first, int second) {}

  private final Map<Pair, CrossTable> tables =
      new TreeMap<>(Comparator.comparingInt(Pair::first).thenComparingInt(Pair::second));

  CrossTable of(int first, int second) {
    return tables.computeIfAbsent(new Pair(first, second), pair -> new CrossTable());
  }

  Map<Pair, CrossTable> all() {
    return tables;
  }

  /** The mean of the pairs' κ where it is defined, each weighted by how much the two share. */
  Statistic kappa(CrossTable.Distance distance) {
    double sum = 0;
    double weight = 0;
    for (CrossTable table : tables.values()) {
      if (table.kappa(distance) instanceof Statistic.Known known) {
        sum += known.estimate() * table.total();
        weight += table.total();
      }
    }
    if (weight > 0) {
      return new Statistic.Known(sum / weight);
    }
    return tables.values().stream().anyMatch(table -> table.total() > 0)
        ? Statistic.Undefined.NO_VARIANCE
        : Statistic.Undefined.NO_PAIRS;
  }
}
