package org.preceptor.app.drill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Chance that falls the same on every JVM, since {@link Random}'s algorithm is specified. */
final class Dice {
  private final Random random;

  /** An independent sequence for each seed and each of its streams. */
  Dice(long seed, long stream) {
    random = new Random(scramble(scramble(seed) + stream));
  }

  /** SplitMix64's finaliser. Without it, neighbouring seeds begin with nearly the same number. */
  private static long scramble(long value) {
    long bits = value + 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }

  /** Dice of their own for one purpose, so that how often it rolls affects no other. */
  Dice fork() {
    return new Dice(random.nextLong(), 0);
  }

  double between(double low, double high) {
    return low + (high - low) * random.nextDouble();
  }

  double around(double mean, double deviation) {
    return mean + deviation * random.nextGaussian();
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return List.copyOf(copy);
  }
}
