package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Losses;

/** Picks the frames that one training step sees of a case. */
record ClipSampler(int clipLength, double mostStretch, double partialShare) {
  /**
   * Frames in order. The case is played up to {@code mostStretch} times faster or slower, as
   * surgeons differ in pace; and in {@code partialShare} of steps only part of it is, so that the
   * model copes with partial recordings. A clip always takes in one of the labelled frames.
   */
  int[] choose(int[] labels, Random random) {
    int frames = labels.length;
    double pace = Math.pow(mostStretch, 2 * random.nextDouble() - 1);
    double share = random.nextDouble() < partialShare ? random.nextDouble(0.2, 1) : 1;
    int length = Math.max(1, Math.min(clipLength, (int) (share * frames / pace)));

    int[] labelled =
        IntStream.range(0, frames).filter(i -> labels[i] != Losses.UNLABELLED).toArray();
    double around =
        labelled[random.nextInt(labelled.length)] - random.nextDouble() * (length - 1) * pace;
    double start = Math.max(0, Math.min(frames - length * pace, around));
    int[] chosen = new int[length];
    Arrays.setAll(chosen, i -> Math.min(frames - 1, (int) (start + i * pace)));
    return chosen;
  }
}
