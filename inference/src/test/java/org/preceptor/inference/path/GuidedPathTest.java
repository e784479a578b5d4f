package org.preceptor.inference.path;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.PhaseEvidence;
import org.preceptor.inference.api.TrainingCase;

class GuidedPathTest {
  private static final long SECOND = 1_000_000;
  private static final List<String> PHASES = List.of("A", "B", "C");

  @Test
  void withNoMarkItIsTheModelsOwnPath() {
    assertThat(around("AAAABBBBBBCC", "xxxxyyyyyyzz")).isEqualTo("AAAABBBBBBCC");
  }

  @Test
  void aMarkSpreadsOverWhatLooksLikeItAndNoFurther() {
    assertThat(around("AABBBBBBBBCC", "wwxxxxxxyyzz", span("A", 3, 3.04)))
        .isEqualTo("AAAAAAAABBCC");
  }

  @Test
  void amongUnlikeFramesAMarkOnlyMovesTheBoundaryPastIt() {
    assertThat(around("AABBBBBBBBCC", "abcdefghijkl", span("A", 3, 3.04)))
        .isEqualTo("AAAABBBBBBCC");
  }

  @Property(seed = "15", tries = 200)
  void everyMarkedSecondKeepsItsPhaseAndTheCaseIsCovered(@ForAll long seed) {
    Random random = new Random(seed);
    int length = random.nextInt(1, 60);
    String marks = letters(random, "ABC......", length);
    TrainingCase.Span[] spans =
        IntStream.range(0, length)
            .filter(second -> marks.charAt(second) != '.')
            .mapToObj(second -> span(marks.substring(second, second + 1), second, second + 1))
            .toArray(TrainingCase.Span[]::new);

    assertThat(around(letters(random, "ABC", length), letters(random, "xyz", length), spans))
        .matches(marks);
  }

  private static String letters(Random random, String from, int length) {
    return random
        .ints(length, 0, from.length())
        .mapToObj(index -> from.substring(index, index + 1))
        .collect(joining());
  }

  private static TrainingCase.Span span(String phase, double start, double end) {
    return new TrainingCase.Span(phase, Math.round(start * SECOND), Math.round(end * SECOND));
  }

  /** A second for each letter: the phase that the model is sure of, and what it looks like. */
  private static String around(String believed, String looks, TrainingCase.Span... marked) {
    int length = believed.length();
    float[][] scores = new float[length][PHASES.size()];
    byte[][] vectors = new byte[length][26];
    for (int second = 0; second < length; second++) {
      Arrays.fill(scores[second], (float) Math.log(0.05));
      scores[second][believed.charAt(second) - 'A'] = (float) Math.log(0.9);
      vectors[second][looks.charAt(second) - 'a'] = 100;
    }
    // Going back costs far more than going on.
    double[][] order = {{0, 0, 0}, {20, 0, 0}, {20, 20, 0}};
    PhaseEvidence evidence =
        new PhaseEvidence(
            PHASES,
            LongStream.rangeClosed(0, length).map(second -> second * SECOND).toArray(),
            scores,
            new double[length],
            new PhaseEvidence.Prices(1, order, 1),
            vectors);
    return new GuidedPath(evidence)
        .around(List.of(marked)).stream()
            .map(
                span ->
                    span.phase().repeat((int) ((span.endMicros() - span.startMicros()) / SECOND)))
            .collect(joining());
  }
}
