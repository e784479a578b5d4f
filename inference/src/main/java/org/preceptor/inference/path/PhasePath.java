package org.preceptor.inference.path;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.preceptor.inference.api.PhaseEvidence;

/**
 * Decodes a smooth path through the frames' phase probabilities: Viterbi, then merging of short
 * segments. The usual order of phases is a prior and never a ban, because real operations skip and
 * repeat phases.
 */
public final class PhasePath {
  private static final double LEAST_PROBABILITY = 1e-6;

  /**
   * The prices of a path, in nats.
   *
   * @param switchCost the price of any change of phase, less what TAS-Con waives for a plausible
   *     one
   * @param orderWeight how much a change's improbability, -ln p, adds to that
   * @param shortest the fewest frames that a segment may have
   */
  public record Config(double switchCost, double orderWeight, int shortest) {
    /** The same prices, where one row of evidence stands for this many frames. */
    public Config forSteps(int frames) {
      return new Config(
          switchCost / frames, orderWeight / frames, (shortest + frames - 1) / frames);
    }
  }

  private final Config config;
  private final double[][] orderCosts;

  /** {@code successions} holds the chance that each phase gives way to each other. */
  public PhasePath(Config config, float[][] successions) {
    int phases = successions.length;
    this.config = config;
    this.orderCosts = new double[phases][phases];
    for (int from = 0; from < phases; from++) {
      for (int to = 0; to < phases; to++) {
        orderCosts[from][to] = -config.orderWeight() * log(successions[from][to]);
      }
    }
  }

  PhasePath(PhaseEvidence.Prices prices) {
    this.config = new Config(prices.switchCost(), 1, prices.shortest());
    this.orderCosts = prices.orderCosts();
  }

  public PhaseEvidence.Prices prices() {
    return new PhaseEvidence.Prices(config.switchCost(), orderCosts, config.shortest());
  }

  /** A path that simply follows the likeliest phase. */
  public PhasePath withoutCosts() {
    return new PhasePath(new Config(0, 0, 1), new float[orderCosts.length][orderCosts.length]);
  }

  /** From probabilities [T][C] and, for each frame, the share of the switch cost that is waived. */
  public List<Run> decode(float[][] probabilities, double[] relief) {
    return decodeScores(
        Arrays.stream(probabilities).map(PhasePath::logs).toArray(double[][]::new), relief);
  }

  /** The same from scores in nats. */
  List<Run> decodeScores(double[][] scores, double[] relief) {
    Filter filter = filter();
    int[][] cameFrom = new int[scores.length][];
    int phase = 0;
    for (int frame = 0; frame < scores.length; frame++) {
      phase = filter.advance(scores[frame], relief[frame]);
      cameFrom[frame] = filter.cameFrom.clone();
    }
    int[] path = new int[scores.length];
    for (int frame = path.length - 1; frame >= 0; frame--) {
      path[frame] = phase;
      phase = cameFrom[frame][phase];
    }
    return mergeShort(Run.of(path), scores);
  }

  /** As {@link #decode}, but each frame's phase is settled before the next frame is seen. */
  public List<Run> decodeLive(float[][] probabilities, double[] relief) {
    Filter filter = filter();
    int[] path = new int[probabilities.length];
    Arrays.setAll(path, frame -> filter.next(probabilities[frame], relief[frame]));
    return Run.of(path);
  }

  public Filter filter() {
    return new Filter();
  }

  /** Viterbi's forward pass, one frame at a time. */
  public final class Filter {
    private final int[] cameFrom = new int[orderCosts.length];
    private double[] best = new double[orderCosts.length];

    /** Takes in a frame, and returns the phase in which the best path so far ends. */
    public int next(float[] probabilities, double relief) {
      return advance(logs(probabilities), relief);
    }

    private int advance(double[] scores, double relief) {
      double switchCost = config.switchCost() * (1 - relief);
      double[] next = best.clone();
      int leader = 0;
      for (int to = 0; to < next.length; to++) {
        cameFrom[to] = to;
        for (int from = 0; from < next.length; from++) {
          double score = best[from] - switchCost - orderCosts[from][to];
          if (score > next[to]) {
            next[to] = score;
            cameFrom[to] = from;
          }
        }
        next[to] += scores[to];
        leader = next[to] > next[leader] ? to : leader;
      }
      best = next;
      return leader;
    }
  }

  /** Gives each short run, from left to right, to the neighbour whose phase suits it better. */
  private List<Run> mergeShort(List<Run> runs, double[][] scores) {
    Deque<Run> kept = new ArrayDeque<>();
    Deque<Run> ahead = new ArrayDeque<>(runs);
    while (!ahead.isEmpty()) {
      Run run = ahead.removeFirst();
      Run before = kept.peekLast();
      Run after = ahead.peekFirst();
      boolean isShort = run.length() < config.shortest();
      if (before != null
          && (before.phase() == run.phase()
              || (isShort && (after == null || suitsBetter(before, after, run, scores))))) {
        kept.addLast(new Run(before.phase(), kept.removeLast().start(), run.end()));
      } else if (isShort && after != null) {
        ahead.addFirst(new Run(after.phase(), run.start(), ahead.removeFirst().end()));
      } else {
        kept.addLast(run);
      }
    }
    return List.copyOf(kept);
  }

  private static boolean suitsBetter(Run first, Run second, Run run, double[][] scores) {
    return Arrays.stream(scores, run.start(), run.end())
            .mapToDouble(frame -> frame[first.phase()] - frame[second.phase()])
            .sum()
        >= 0;
  }

  private static double[] logs(float[] probabilities) {
    double[] logs = new double[probabilities.length];
    Arrays.setAll(logs, phase -> log(probabilities[phase]));
    return logs;
  }

  private static double log(float probability) {
    return Math.log(Math.max(LEAST_PROBABILITY, probability));
  }
}
