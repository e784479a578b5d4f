package org.preceptor.app.drill;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The drills must offer a model no short cut. The figures printed are those in docs/sample.md. */
class FairnessTest {
  private static final int COUNT = 400;

  /** Three standard errors of a correlation between unrelated things: 3 / sqrt(400). */
  private static final double CHANCE = 0.15;

  private static List<Drill> drills;

  @BeforeAll
  static void simulate() {
    drills = IntStream.rangeClosed(1, COUNT).mapToObj(number -> new Drill(99, number)).toList();
  }

  @AfterAll
  static void release() {
    drills = List.of();
  }

  @Test
  void lengthSaysLittleAboutTheScore() {
    double correlation = withScore(drill -> drill.scenes().size());
    System.out.printf("Spearman of length and overall score: %.3f%n", correlation);
    assertThat(Math.abs(correlation)).isLessThan(0.2);
  }

  @Test
  void theShareOfTimeElapsedGivesUnderSeventyPercentOfPhases() {
    // The commonest phase of each hundredth, judged on the very drills that it was fitted to.
    int[][] counts = new int[100][DrillPhase.values().length];
    for (Drill drill : drills) {
      List<Scene> scenes = drill.scenes();
      for (int frame = 0; frame < scenes.size(); frame++) {
        int step = List.of(DrillPhase.values()).indexOf(scenes.get(frame).step());
        counts[100 * frame / scenes.size()][step]++;
      }
    }
    double right = Arrays.stream(counts).mapToInt(bin -> IntStream.of(bin).max().orElse(0)).sum();
    double accuracy = right / Arrays.stream(counts).flatMapToInt(IntStream::of).sum();
    System.out.printf("Phases from the share of time elapsed: %.3f%n", accuracy);
    assertThat(accuracy).isLessThan(0.7);
  }

  @Test
  void appearanceSaysNothingAboutTheScore() {
    Map<String, Double> correlations = new LinkedHashMap<>();
    correlations.put("tint", withScore(drill -> drill.look().boardHue()));
    correlations.put("brightness", withScore(drill -> drill.look().brightness()));
    correlations.put("lamp", withScore(drill -> drill.look().lamp()));
    correlations.put("ring colour", withScore(drill -> drill.look().ringHues().get(0)));
    correlations.put("rings", withScore(drill -> drill.task().rings()));
    correlations.put("first peg", withScore(drill -> drill.task().sources().get(0).x()));
    correlations.put("first target", withScore(drill -> drill.task().targets().get(0).y()));
    System.out.println("Spearman of appearance and overall score: " + correlations);
    assertThat(correlations.values()).allSatisfy(r -> assertThat(Math.abs(r)).isLessThan(CHANCE));
  }

  @Test
  void everyFaultSaysMuchAboutTheScore() {
    for (Fault fault : Fault.values()) {
      double correlation = withScore(drill -> drill.conduct().severity(fault));
      System.out.printf("Spearman of %s and overall score: %.3f%n", fault, correlation);
      assertThat(correlation).as("%s", fault).isLessThan(-0.7);
    }
  }

  @Test
  void overallScoresAreAboutEquallyCommon() {
    Map<Integer, Long> counts =
        drills.stream().collect(groupingBy(drill -> Scoring.overall(drill.conduct()), counting()));
    System.out.println("Drills by overall score: " + counts);
    assertThat(counts).containsOnlyKeys(1, 2, 3, 4, 5);
    assertThat(counts.values()).allSatisfy(count -> assertThat(count).isBetween(60L, 100L));
  }

  @Test
  void theRankCorrelationUsedHereHandlesTies() {
    // Ranks (1, 2.5, 2.5, 4) against (1, 2, 3, 4): 4.5 / sqrt(4.5 * 5).
    assertThat(spearman(new double[] {1, 5, 5, 90}, new double[] {1, 2, 3, 4}))
        .isCloseTo(0.9487, within(1e-4));
  }

  private static double withScore(ToDoubleFunction<Drill> feature) {
    return spearman(
        drills.stream().mapToDouble(feature).toArray(),
        drills.stream().mapToDouble(drill -> Scoring.overall(drill.conduct())).toArray());
  }

  private static double spearman(double[] first, double[] second) {
    double[] x = centredRanks(first);
    double[] y = centredRanks(second);
    return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
  }

  private static double[] centredRanks(double[] values) {
    return Arrays.stream(values)
        .map(value -> Arrays.stream(values).map(other -> Math.signum(value - other)).sum())
        .toArray();
  }

  private static double dot(double[] x, double[] y) {
    return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
  }
}
