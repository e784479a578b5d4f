package org.preceptor.inference.path;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.TrainingCase;

/**
 * Redoes a timeline around the phases that a person has marked. The marked samples are pinned, and
 * they also teach what this case looks like: each other sample leans towards the phase of the
 * marked ones that it resembles.
 */
public final class GuidedPath {
  /** What a sample that looks just like a marked one gains, beside the model's probabilities' 1. */
  private static final double LIKENESS_WEIGHT = 6;

  /** That gain falls by a factor of e for each this much cosine distance. */
  private static final double LIKENESS_SCALE = 0.2;

  /** Of each phase's marked samples, so many are compared with, which bounds the time. */
  private static final int MOST_EXAMPLES = 32;

  /** No price of a change comes near this, so a marked sample keeps its phase. */
  private static final double RULED_OUT = -1e6;

  private static final int UNMARKED = -1;

  private final PhaseEvidence evidence;
  private final double[] lengths;

  public GuidedPath(PhaseEvidence evidence) {
    this.evidence = evidence;
    this.lengths =
        Stream.of(evidence.looks()).mapToDouble(look -> Math.sqrt(dot(look, look))).toArray();
  }

  /** The timeline around some marked stretches. It agrees with them to the nearest sample. */
  public List<TrainingCase.Span> around(List<TrainingCase.Span> marked) {
    int[] pins = pins(marked);
    int[][] examples =
        IntStream.range(0, evidence.phases().size())
            .mapToObj(phase -> examples(pins, phase))
            .toArray(int[][]::new);
    double[][] scores = new double[pins.length][examples.length];
    for (int sample = 0; sample < pins.length; sample++) {
      for (int phase = 0; phase < examples.length; phase++) {
        scores[sample][phase] =
            pins[sample] == UNMARKED
                ? Math.log(
                    Math.exp(evidence.scores()[sample][phase]) + likeness(sample, examples[phase]))
                : pins[sample] == phase ? 0 : RULED_OUT;
      }
    }
    long[] edges = evidence.edges();
    return new PhasePath(evidence.prices())
        .decodeScores(scores, evidence.relief()).stream()
            .filter(run -> edges[run.start()] < edges[run.end()])
            .map(
                run ->
                    new TrainingCase.Span(
                        evidence.phases().get(run.phase()), edges[run.start()], edges[run.end()]))
            .toList();
  }

  /** Each sample's marked phase: the one that has most of its time, however little that is. */
  private int[] pins(List<TrainingCase.Span> marked) {
    long[] edges = evidence.edges();
    int[] pins = new int[edges.length - 1];
    long[] longest = new long[pins.length];
    Arrays.fill(pins, UNMARKED);
    for (TrainingCase.Span span : marked) {
      int phase = evidence.phases().indexOf(span.phase());
      int first = Math.max(0, Math.abs(Arrays.binarySearch(edges, span.startMicros()) + 1) - 1);
      for (int sample = first; sample < pins.length && edges[sample] < span.endMicros(); sample++) {
        long shared =
            Math.min(span.endMicros(), edges[sample + 1])
                - Math.max(span.startMicros(), edges[sample]);
        if (shared > longest[sample]) {
          longest[sample] = shared;
          pins[sample] = phase;
        }
      }
    }
    return pins;
  }

  private static int[] examples(int[] pins, int phase) {
    int[] all = IntStream.range(0, pins.length).filter(sample -> pins[sample] == phase).toArray();
    int count = Math.min(MOST_EXAMPLES, all.length);
    return IntStream.range(0, count)
        .map(i -> all[(int) ((i + 0.5) * all.length / count)])
        .toArray();
  }

  private double likeness(int sample, int[] examples) {
    double gain = 0;
    for (int example : examples) {
      double cosine =
          dot(evidence.looks()[sample], evidence.looks()[example])
              / Math.max(1, lengths[sample] * lengths[example]);
      gain = Math.max(gain, LIKENESS_WEIGHT * Math.exp((cosine - 1) / LIKENESS_SCALE));
    }
    return gain;
  }

  private static int dot(byte[] one, byte[] other) {
    int sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }
}
