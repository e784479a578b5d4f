package org.preceptor.inference.httnet;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Decodes a smooth path through the frames' phase probabilities: Viterbi, then merging of short
 * segments. The procedure's transitions are a prior and never a ban, because real operations skip
 * and repeat phases.
 */
final class PhasePath {
  private static final double LEAST_PROBABILITY = 1e-6;

  /**
   * The prices of a path, in nats.
   *
   * @param switchCost the price of any change of phase, less what TAS-Con waives for a plausible
   *     one
   * @param unlistedCost the further price of a change that the procedure does not describe
   * @param shortest the fewest frames that a segment may have
   */
  record Config(double switchCost, double unlistedCost, int shortest) {}

  private final Config config;
  private final TransitionTable transitions;

  PhasePath(Config config, TransitionTable transitions) {
    this.config = config;
    this.transitions = transitions;
  }

  /** From probabilities [T][C] and, for each frame, the share of the switch cost that is waived. */
  List<Run> decode(float[][] probabilities, double[] relief) {
    return mergeShort(Run.of(viterbi(probabilities, relief)), probabilities);
  }

  private int[] viterbi(float[][] probabilities, double[] relief) {
    int phases = probabilities[0].length;
    int[][] cameFrom = new int[probabilities.length][phases];
    double[] best = new double[phases];
    for (int frame = 0; frame < probabilities.length; frame++) {
      double[] next = new double[phases];
      for (int to = 0; to < phases; to++) {
        next[to] = best[to];
        cameFrom[frame][to] = to;
        for (int from = 0; from < phases; from++) {
          double score = best[from] - cost(from, to, relief[frame]);
          if (score > next[to]) {
            next[to] = score;
            cameFrom[frame][to] = from;
          }
        }
        next[to] += log(probabilities[frame][to]);
      }
      best = next;
    }

    int[] path = new int[probabilities.length];
    int phase = 0;
    for (int other = 1; other < phases; other++) {
      phase = best[other] > best[phase] ? other : phase;
    }
    for (int frame = path.length - 1; frame >= 0; frame--) {
      path[frame] = phase;
      phase = cameFrom[frame][phase];
    }
    return path;
  }

  private double cost(int from, int to, double relief) {
    boolean expected = transitions.isEmpty() || transitions.indexOf(from, to).isPresent();
    return config.switchCost() * (1 - relief) + (expected ? 0 : config.unlistedCost());
  }

  /** Gives each short run, from left to right, to the neighbour whose phase suits it better. */
  private List<Run> mergeShort(List<Run> runs, float[][] probabilities) {
    Deque<Run> kept = new ArrayDeque<>();
    Deque<Run> ahead = new ArrayDeque<>(runs);
    while (!ahead.isEmpty()) {
      Run run = ahead.removeFirst();
      Run before = kept.peekLast();
      Run after = ahead.peekFirst();
      boolean isShort = run.length() < config.shortest();
      if (before != null
          && (before.phase() == run.phase()
              || (isShort && (after == null || suitsBetter(before, after, run, probabilities))))) {
        kept.addLast(new Run(before.phase(), kept.removeLast().start(), run.end()));
      } else if (isShort && after != null) {
        ahead.addFirst(new Run(after.phase(), run.start(), ahead.removeFirst().end()));
      } else {
        kept.addLast(run);
      }
    }
    return List.copyOf(kept);
  }

  private static boolean suitsBetter(Run first, Run second, Run run, float[][] probabilities) {
    return Arrays.stream(probabilities, run.start(), run.end())
            .mapToDouble(frame -> log(frame[first.phase()]) - log(frame[second.phase()]))
            .sum()
        >= 0;
  }

  private static double log(float probability) {
    return Math.log(Math.max(LEAST_PROBABILITY, probability));
  }
}
