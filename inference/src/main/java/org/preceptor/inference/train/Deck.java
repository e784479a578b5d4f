package org.preceptor.inference.train;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Deals items in random order, each once before any comes again. */
public final class Deck<T> {
  private final List<T> items;
  private final Random random;
  private int dealt;

  /** There must be at least one item. */
  public Deck(List<T> items, Random random) {
    this.items = new ArrayList<>(items);
    this.random = random;
  }

  /** The next {@code count} items. */
  public List<T> deal(int count) {
    List<T> hand = new ArrayList<>();
    while (hand.size() < count) {
      if (dealt == 0) {
        Collections.shuffle(items, random);
      }
      hand.add(items.get(dealt));
      dealt = (dealt + 1) % items.size();
    }
    return hand;
  }
}
