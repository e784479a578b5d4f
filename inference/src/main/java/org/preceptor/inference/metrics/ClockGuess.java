package org.preceptor.inference.metrics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The best guess that ignores the pictures: the phase that is commonest, in other cases, at the
 * same share of the time elapsed.
 */
public final class ClockGuess {
  private static final int BINS = 50;

  /** What subtracting leaves of equal votes must not break their tie. */
  private static final double ROUNDING = 1e-9;

  /** By bin and phase: the sum over the cases of the share of the bin that has the phase. */
  private final double[][] votes;

  /** From each known case's phases, a sample apart, where a negative one is unlabelled. */
  public ClockGuess(List<int[]> cases, int phaseCount) {
    this.votes = new double[BINS][phaseCount];
    for (int[] phases : cases) {
      for (int bin = 0; bin < BINS; bin++) {
        int first = (int) ((long) bin * phases.length / BINS);
        int end = Math.max(first + 1, (int) ((bin + 1L) * phases.length / BINS));
        for (int sample = first; sample < Math.min(end, phases.length); sample++) {
          if (phases[sample] >= 0) {
            votes[bin][phases[sample]] += 1.0 / (end - first);
          }
        }
      }
    }
  }

  private ClockGuess(double[][] votes) {
    this.votes = votes;
  }

  /** The guess from all its cases but one. */
  public ClockGuess without(int[] phases) {
    double[][] rest = new ClockGuess(List.of(phases), votes[0].length).votes;
    for (int bin = 0; bin < BINS; bin++) {
      for (int phase = 0; phase < rest[bin].length; phase++) {
        rest[bin][phase] = Math.rint((votes[bin][phase] - rest[bin][phase]) / ROUNDING) * ROUNDING;
      }
    }
    return new ClockGuess(rest);
  }

  /** The phases of a case of so many samples. Where no known case is labelled, their commonest. */
  public int[] of(int samples) {
    double[] overall = new double[votes[0].length];
    Arrays.setAll(overall, phase -> Arrays.stream(votes).mapToDouble(bin -> bin[phase]).sum());
    int[] byBin =
        Arrays.stream(votes)
            .mapToInt(
                bin ->
                    IntStream.range(0, bin.length)
                        .boxed()
                        .max(
                            Comparator.<Integer>comparingDouble(phase -> bin[phase])
                                .thenComparingDouble(phase -> overall[phase]))
                        .orElseThrow())
            .toArray();
    return IntStream.range(0, samples)
        .map(sample -> byBin[(int) ((sample + 0.5) * BINS / samples)])
        .toArray();
  }
}
