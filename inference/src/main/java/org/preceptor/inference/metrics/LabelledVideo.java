package org.preceptor.inference.metrics;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * One video's true and predicted phases, at a sample a second. A phase is its position in the
 * procedure. A sample with no true phase is not scored, and one with no prediction is wrong.
 */
@SuppressWarnings("ArrayRecordComponent") // Hours of samples that are never compared.
public record LabelledVideo(int[] truth, int[] predicted) {
  /** Stands for a sample that has no phase. */
  public static final int NONE = -1;

  public LabelledVideo {
    if (truth.length != predicted.length) {
      throw new IllegalArgumentException("Every true sample needs a predicted one");
    }
  }

  /** The positions of the samples that are scored. */
  IntStream scored() {
    return IntStream.range(0, truth.length).filter(sample -> truth[sample] != NONE);
  }

  /** The samples in windows of this many seconds, each centred on a change of true phase. */
  BitSet nearTransitions(int seconds) {
    BitSet near = new BitSet();
    for (int sample = 1; sample < truth.length; sample++) {
      if (truth[sample] != truth[sample - 1]
          && truth[sample] != NONE
          && truth[sample - 1] != NONE) {
        near.set(Math.max(0, sample - seconds / 2), sample + seconds - seconds / 2);
      }
    }
    return near;
  }
}
