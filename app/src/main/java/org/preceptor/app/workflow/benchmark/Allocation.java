package org.preceptor.app.workflow.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Deals cases out so that raters get equal loads, and each two of them share about as many. */
final class Allocation {
  private final Random random;
  private final int[] loads;
  private final int[][] shared;

  Allocation(int raters, Random random) {
    this.random = random;
    this.loads = new int[raters];
    this.shared = new int[raters][raters];
  }

  /** Counts a case that these raters have already. */
  void count(List<Integer> raters) {
    for (int i = 0; i < raters.size(); i++) {
      join(raters.get(i), raters.subList(0, i));
    }
  }

  /** Chooses one more rater for a case that has some already, and counts that. */
  int next(List<Integer> present) {
    List<Integer> free =
        IntStream.range(0, loads.length)
            .filter(rater -> !present.contains(rater))
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(free, random);
    int chosen =
        Collections.min(
            free,
            Comparator.comparingInt((Integer rater) -> loads[rater])
                .thenComparingInt(rater -> present.stream().mapToInt(o -> shared[rater][o]).sum()));
    join(chosen, present);
    return chosen;
  }

  private void join(int rater, List<Integer> others) {
    loads[rater]++;
    for (int other : others) {
      shared[rater][other]++;
      shared[other][rater]++;
    }
  }
}
