package org.preceptor.inference.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each expected figure is worked out beside it. Phases are digits, and a dot is no phase. */
class PhaseScoresTest {
  private static final Offset<Double> EXACTLY = within(1e-9);

  @Test
  void figuresAreAveragedOverVideosAndThenOverPhases() {
    PhaseScores scores = strict(video("0001", "0011"), video("00", "00"));

    // Phase 0: precision 2/2 and 2/2, recall 2/3 and 2/2. Phase 1, in the first only: 1/2 and 1/1.
    assertFigures(
        scores.overall(),
        (75 + 100) / 2.0,
        (100 + 50) / 2.0,
        (250 / 3.0 + 100) / 2,
        (250 / 3.0 + 50) / 2);
    assertThat(scores.deviation().accuracy()).hasValueCloseTo(25 / Math.sqrt(2), EXACTLY);
    assertThat(scores.ofVideo(0).accuracy()).hasValue(75);
    assertThat(scores.confusion().get(0)).startsWith(4, 1, 0);
  }

  @Test
  void aPhaseThatIsNeverPredictedHasNoPrecisionAndOneThatNeverOccursHasNoFigures() {
    PhaseScores scores = strict(video("0011", "0022"));

    assertThat(scores.ofPhases(List.of(1)).precision()).isEmpty();
    assertThat(scores.ofPhases(List.of(1)).recall()).hasValue(0);
    assertThat(scores.ofPhases(List.of(2)).jaccard()).isEmpty();
    assertThat(scores.deviation().accuracy()).isEmpty();
  }

  @Test
  void unlabelledTruthIsNotScoredAndAMissingPredictionIsWrongEvenWhenRelaxed() {
    LabelledVideo video = video("..0000", "11..00");

    for (Neighbours neighbours : Neighbours.values()) {
      assertFigures(scores(video, Protocol.RELAXED, neighbours).overall(), 50, 100, 50, 50);
    }
  }

  @Test
  void relaxedForgivesTenSecondsOfLatenessAndNoMore() {
    LabelledVideo late = video("0".repeat(20) + "1".repeat(20), "0".repeat(32) + "1".repeat(8));

    // 12 are late, of which 10 are forgiven. Phase 0 has 30 true positives, and phase 1 has 18.
    assertFigures(
        scores(late, Protocol.RELAXED, Neighbours.CHOLEC80).overall(),
        100 * 38 / 40.0,
        (100 * 30 / 32.0 + 100) / 2,
        (100 + 100 * 18 / 20.0) / 2,
        (100 * 30 / 32.0 + 100 * 18 / 20.0) / 2);
  }

  @Test
  void theLegacyScriptForgivesTheWrongEndOfAPhase() {
    LabelledVideo early = video("0".repeat(20) + "1".repeat(20), "0".repeat(16) + "1".repeat(24));

    assertThat(accuracy(early, Protocol.RELAXED, Neighbours.CHOLEC80)).isEqualTo(100);
    assertThat(accuracy(early, Protocol.RELAXED_LEGACY, Neighbours.CHOLEC80)).isEqualTo(90);
  }

  @Test
  void cholec80ForgivesByNumberAndOtherProceduresByTheOrderOfTheTruth() {
    assertThat(accuracy(video("0022", "0202"), Protocol.RELAXED, Neighbours.ADJACENT))
        .isEqualTo(100);
    assertThat(accuracy(video("0022", "0202"), Protocol.RELAXED, Neighbours.CHOLEC80))
        .isEqualTo(50);
    assertThat(accuracy(video("3355", "3535"), Protocol.RELAXED, Neighbours.CHOLEC80))
        .isEqualTo(100);
  }

  @Test
  void aWindowIsCentredOnEachTrueBoundary() {
    PhaseScores scores = strict(video("0000011111", "1000001110"));

    // Samples 3 to 6, of which sample 5 is wrong.
    assertThat(scores.nearTransitions(4).accuracy()).hasValue(75);
    assertThat(scores.nearTransitions(30).accuracy()).hasValue(70);
    assertThat(strict(video("00", "00")).nearTransitions(30).accuracy()).isEmpty();
  }

  @Test
  void aPhaseIsHardIfItsJaccardIsUnder85() {
    // Phase 0 has 17/20, and phase 1 has 1/4.
    PhaseScores scores = strict(video("0".repeat(20) + "1", "0".repeat(17) + "1111"));

    assertThat(scores.easyPhases()).containsExactly(0);
    assertThat(scores.hardPhases()).containsExactly(1);
  }

  @Test
  void segmentsAreHitOnceAndOnlyWithEnoughOverlap() {
    SegmentScores scores = new SegmentScores(List.of(video("0000000011", "0001000011")));

    // Of 4 predicted segments, both zeros (3/8, 4/8) claim one true segment, and the last the
    // other.
    assertThat(scores.f1(0.25)).hasValueCloseTo(100 * 2 * 2 / 6.0, EXACTLY);
    assertThat(scores.f1(0.51)).hasValueCloseTo(100 * 2 * 1 / 6.0, EXACTLY);
    // 0101 becomes 01 by two deletions.
    assertThat(scores.edit()).hasValue(50);
  }

  @Test
  @Timeout(20)
  void aDayThatChangesPhaseEverySecondIsScoredInSeconds() {
    SegmentScores scores =
        new SegmentScores(List.of(video("012".repeat(28_800), "013".repeat(28_800))));

    assertThat(scores.f1(0.5)).hasValueCloseTo(200 / 3.0, EXACTLY);
    assertThat(scores.edit()).hasValueCloseTo(200 / 3.0, EXACTLY);
  }

  @Test
  void theEditDistanceIsThatOfTheWholeTable() {
    Random random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      int[] rows = random.ints(random.nextInt(200), 0, 4).toArray();
      int[] columns = random.ints(random.nextInt(200), 0, 4).toArray();
      int[][] table = new int[rows.length + 1][columns.length + 1];
      for (int i = 0; i <= rows.length; i++) {
        for (int j = 0; j <= columns.length; j++) {
          table[i][j] =
              i == 0 || j == 0
                  ? i + j
                  : Math.min(
                      table[i - 1][j - 1] + (rows[i - 1] == columns[j - 1] ? 0 : 1),
                      1 + Math.min(table[i - 1][j], table[i][j - 1]));
        }
      }
      assertThat(EditDistance.between(rows, columns)).isEqualTo(table[rows.length][columns.length]);
    }
  }

  private static void assertFigures(Figures figures, double... expected) {
    assertThat(figures.accuracy()).hasValueCloseTo(expected[0], EXACTLY);
    assertThat(figures.precision()).hasValueCloseTo(expected[1], EXACTLY);
    assertThat(figures.recall()).hasValueCloseTo(expected[2], EXACTLY);
    assertThat(figures.jaccard()).hasValueCloseTo(expected[3], EXACTLY);
  }

  private static double accuracy(LabelledVideo video, Protocol protocol, Neighbours neighbours) {
    return scores(video, protocol, neighbours).overall().accuracy().orElseThrow();
  }

  private static PhaseScores scores(LabelledVideo video, Protocol protocol, Neighbours neighbours) {
    return new PhaseScores(List.of(video), 7, protocol, neighbours);
  }

  private static PhaseScores strict(LabelledVideo... videos) {
    return new PhaseScores(List.of(videos), 7, Protocol.STRICT, Neighbours.CHOLEC80);
  }

  private static LabelledVideo video(String truth, String predicted) {
    return new LabelledVideo(phases(truth), phases(predicted));
  }

  private static int[] phases(String digits) {
    return digits.chars().map(each -> each == '.' ? LabelledVideo.NONE : each - '0').toArray();
  }
}
