package org.preceptor.inference.metrics;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Counts, for each phase, over some of one video's samples. */
final class Tally {
  private final int[] actual;
  private final int[] claimed;
  private final int[] either;
  private final int[] truePositives;
  private final int[] correctOfActual;

  Tally(LabelledVideo video, BitSet correct, IntStream samples, int phases) {
    actual = new int[phases];
    claimed = new int[phases];
    either = new int[phases];
    truePositives = new int[phases];
    correctOfActual = new int[phases];
    samples.forEach(i -> add(video.truth()[i], video.predicted()[i], correct.get(i) ? 1 : 0));
  }

  /** A forgiven sample is a true positive of both its phases, so a share can pass 100 %. */
  private void add(int truth, int predicted, int correct) {
    actual[truth]++;
    either[truth]++;
    truePositives[truth] += correct;
    correctOfActual[truth] += correct;
    if (predicted != LabelledVideo.NONE) {
      claimed[predicted]++;
      if (predicted != truth) {
        either[predicted]++;
        truePositives[predicted] += correct;
      }
    }
  }

  /** Over the samples whose true phase is one of these. */
  OptionalDouble accuracy(List<Integer> phases) {
    return share(
        phases.stream().mapToInt(phase -> correctOfActual[phase]).sum(),
        phases.stream().mapToInt(phase -> actual[phase]).sum());
  }

  OptionalDouble precision(int phase) {
    return ifPresent(phase, claimed);
  }

  OptionalDouble recall(int phase) {
    return ifPresent(phase, actual);
  }

  OptionalDouble jaccard(int phase) {
    return ifPresent(phase, either);
  }

  private OptionalDouble ifPresent(int phase, int[] wholes) {
    return actual[phase] == 0 ? OptionalDouble.empty() : share(truePositives[phase], wholes[phase]);
  }

  private static OptionalDouble share(int part, int whole) {
    if (part == 0 && whole == 0) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(part >= whole ? 100 : 100.0 * part / whole);
  }
}
