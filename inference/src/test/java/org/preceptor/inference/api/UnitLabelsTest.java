package org.preceptor.inference.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class UnitLabelsTest {
  private static final UnitLabels.Box BOX = new UnitLabels.Box(frameAt(1), 0.1, 0.2, 0.3, 0.4);

  /** Frames 0, 25 and 50 of a video at 25 a second were looked at, and it is in the second. */
  private static final UnitLabels LABELS =
      new UnitLabels(
          "hook", List.of(frameAt(0), frameAt(1), frameAt(2)), List.of(frameAt(1)), List.of(BOX));

  @Test
  void theNearestLookWithinHalfASecondSpeaksForAMoment() {
    assertThat(LABELS.at(500_000)).hasValue(false);
    assertThat(LABELS.at(600_000)).hasValue(true);
    assertThat(LABELS.at(1_500_000)).hasValue(true);
    assertThat(LABELS.at(2_500_000)).hasValue(false);
    assertThat(LABELS.at(2_600_000)).isEmpty();
  }

  @Test
  void aBoxReachesAsFar() {
    assertThat(LABELS.boxIndex().apply(1_500_000)).containsExactly(BOX);
    assertThat(LABELS.boxIndex().apply(1_600_000)).isEmpty();
  }

  @Test
  void onlyAShortCaseAmongMuchLongerOnesIsAClip() {
    assertThat(shortest(60, 60, 1600, 1600, 2000)).isEqualTo(400);
    assertThat(shortest(1500, 1700, 5800)).isEqualTo(600);
    assertThat(shortest(40, 60, 80)).isEqualTo(15);
  }

  private static long shortest(long... seconds) {
    return TrainingCase.shortestOperation(LongStream.of(seconds).map(each -> each * 1_000_000))
        / 1_000_000;
  }

  private static UnitLabels.Stretch frameAt(int second) {
    return new UnitLabels.Stretch(second * 1_000_000L, second * 1_000_000L + 40_000);
  }
}
