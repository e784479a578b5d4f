package org.preceptor.inference.path;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PhasePathTest {
  // Each sure frame is worth ln(0.9 / 0.05) = 2.9 nats to its phase.
  private static final float SURE = 0.9f;

  // A leads to B, and B to C. Any other change costs 1 nat for each unit of the order's weight.
  private static final float RARE = (float) Math.exp(-1);

  @Test
  void aFlickerIsSmoothedAwayButALastingChangeIsKept() {
    assertThat(decode(new PhasePath.Config(2, 0, 1), 0, "AAABAAABBB")).isEqualTo("AAAAAAABBB");
  }

  @Test
  void aPlausibleChangeCostsLess() {
    assertThat(decode(new PhasePath.Config(4, 0, 1), 0, "AAAB")).isEqualTo("AAAA");
    assertThat(decode(new PhasePath.Config(4, 0, 1), 0.5, "AAAB")).isEqualTo("AAAB");
  }

  @Test
  void anUnusualChangeNeedsMoreEvidenceButIsNeverBanned() {
    PhasePath.Config config = new PhasePath.Config(1, 6, 1);

    assertThat(decode(config, 0, "BBBBCC")).isEqualTo("BBBBCC");
    assertThat(decode(config, 0, "BBBBAA")).isEqualTo("BBBBBB");
    assertThat(decode(config, 0, "BBBBAAAA")).isEqualTo("BBBBAAAA");
  }

  @Test
  void shortSegmentsJoinANeighbour() {
    assertThat(decode(new PhasePath.Config(0, 0, 3), 0, "CAAABAAACCCB")).isEqualTo("AAAAAAAACCCC");
  }

  @Test
  void aLivePathChangesOnceTheEvidenceHasPaidForIt() {
    float[] a = {SURE, 0.05f, 0.05f};
    float[] b = {0.05f, SURE, 0.05f};

    assertThat(
            path(new PhasePath.Config(4, 0, 1))
                .decodeLive(new float[][] {a, a, b, b, b}, new double[5]))
        .containsExactly(new Run(0, 0, 3), new Run(1, 3, 5));
  }

  @Property(seed = "3", tries = 200)
  void segmentsCoverEveryFrameDifferFromTheirNeighboursAndAreLongEnough(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 60) int frames,
      @ForAll @IntRange(min = 1, max = 6) int shortest) {
    Random random = new Random(seed);
    float[][] probabilities = new float[frames][];
    Arrays.setAll(
        probabilities,
        i -> new float[] {random.nextFloat(), random.nextFloat(), random.nextFloat()});

    List<Run> runs =
        path(new PhasePath.Config(0.2, 0.2, shortest)).decode(probabilities, new double[frames]);

    int[] labels = Arrays.stream(Run.owners(runs)).map(run -> runs.get(run).phase()).toArray();
    assertThat(labels).hasSize(frames);
    assertThat(Run.of(labels)).isEqualTo(runs);
    assertThat(runs).allMatch(run -> run.length() >= Math.min(shortest, frames));
  }

  private static String decode(PhasePath.Config config, double relief, String likeliest) {
    float[][] probabilities = new float[likeliest.length()][3];
    for (int frame = 0; frame < likeliest.length(); frame++) {
      Arrays.fill(probabilities[frame], (1 - SURE) / 2);
      probabilities[frame][likeliest.charAt(frame) - 'A'] = SURE;
    }
    double[] reliefs = DoubleStream.generate(() -> relief).limit(likeliest.length()).toArray();
    return path(config).decode(probabilities, reliefs).stream()
        .map(run -> Character.toString('A' + run.phase()).repeat(run.length()))
        .collect(Collectors.joining());
  }

  private static PhasePath path(PhasePath.Config config) {
    return new PhasePath(config, new float[][] {{0, 1, RARE}, {RARE, 0, 1}, {RARE, RARE, 0}});
  }
}
