package org.preceptor.inference.train;

import java.util.Random;
import java.util.SplittableRandom;

/** A family of unrelated seeds. Asking for one changes nothing, so none needs to be saved. */
record Seeds(long seed) {
  /** The family's member with this number. */
  Seeds at(long number) {
    return new Seeds(
        new SplittableRandom(new SplittableRandom(seed).nextLong() + number).nextLong());
  }

  Random random() {
    return new Random(seed);
  }
}
