package org.preceptor.inference.httnet;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.path.Run;

/** Picks the frames that one training step sees of a case. */
record ClipSampler(int clipLength, double mostStretch, double partialShare, double leastPart) {
  /**
   * Frames in order. Each phase is played up to {@code mostStretch} times faster or slower, as
   * operations differ in where their time goes; and in {@code partialShare} of steps only part of
   * the case is, down to {@code leastPart} of it, so that the model copes with partial recordings.
   * A clip always takes in one of the labelled frames.
   */
  int[] choose(int[] labels, Random random) {
    int[] played = Run.of(labels).stream().flatMapToInt(run -> play(run, random)).toArray();
    double share =
        random.nextDouble() < partialShare ? Math.pow(leastPart, random.nextDouble()) : 1;
    int length = Math.max(1, Math.min(clipLength, (int) (share * played.length)));

    int[] labelled =
        IntStream.range(0, played.length)
            .filter(i -> labels[played[i]] != Losses.UNLABELLED)
            .toArray();
    int around = labelled[random.nextInt(labelled.length)] - random.nextInt(length);
    int start = Math.max(0, Math.min(played.length - length, around));
    return Arrays.copyOfRange(played, start, start + length);
  }

  private IntStream play(Run run, Random random) {
    double stretch = Math.pow(mostStretch, random.nextDouble(-1, 1));
    int length = Math.max(1, (int) Math.round(run.length() * stretch));
    return IntStream.range(0, length)
        .map(i -> run.start() + (int) ((i + 0.5) * run.length() / length));
  }
}
