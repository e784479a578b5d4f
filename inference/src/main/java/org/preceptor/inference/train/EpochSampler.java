package org.preceptor.inference.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Items in random order, each once before any comes again. */
public record EpochSampler<T>(List<T> items, long seed) {
  /** The {@code index}th hand of {@code count} items, from 0. There must be at least one item. */
  public List<T> batchAt(int index, int count) {
    List<T> batchAt = new ArrayList<>();
    while (batchAt.size() < count) {
      long position = (long) index * count + batchAt.size();
      List<T> round = new ArrayList<>(items);
      Collections.shuffle(round, new Seeds(seed).at(position / items.size()).random());
      int first = (int) (position % items.size());
      batchAt.addAll(round.subList(first, Math.min(round.size(), first + count - batchAt.size())));
    }
    return batchAt;
  }
}
