package org.preceptor.inference.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Calibration;

class ControlsTest {
  @Test
  void theClockGivesTheCommonestPhaseAtEachShareOfTheTime() {
    // Two of the three have changed by half-way, whatever their lengths.
    ClockGuess clock =
        new ClockGuess(
            List.of(new int[] {0, 1}, new int[] {0, 0, 1, 1}, new int[] {0, 0, 0, 0, 1}), 2);

    assertThat(clock.of(10)).containsExactly(0, 0, 0, 0, 0, 1, 1, 1, 1, 1);
    assertThat(clock.without(new int[] {0, 1}).without(new int[] {0, 0, 1, 1}).of(5))
        .containsExactly(0, 0, 0, 0, 1);
  }

  @Test
  void averagePrecisionIsScikitLearnsExample() {
    AveragePrecision precision = new AveragePrecision();
    precision.add(0.1, false);
    precision.add(0.4, false);
    assertThat(precision.value()).isEmpty();
    precision.add(0.35, true);
    precision.add(0.8, true);

    assertThat(precision.value().orElseThrow()).isCloseTo(0.8333, within(1e-4));
  }

  @Test
  void tiedScoresGetTheShareThatIsPositive() {
    AveragePrecision precision = new AveragePrecision();
    IntStream.range(0, 4).forEach(sample -> precision.add(0.5, sample == 0));

    assertThat(precision.value()).hasValue(0.25);
  }

  @Test
  void casesThatAllWentWellDoNotMakeADoubtfulSegmentSure() {
    Calibration fitted = Calibration.fit(List.of(new Calibration.Outcome(0.88, 1, 1)));

    assertThat(fitted.apply(0.88)).isGreaterThan(0.95);
    assertThat(fitted.apply(0.4)).isLessThanOrEqualTo(0.5);
  }

  @Test
  void calibrationBringsAModelThatIsAlwaysSureDownToHowOftenItIsRight() {
    Calibration fitted =
        Calibration.fit(
            List.of(new Calibration.Outcome(0.95, 1, 0.6), new Calibration.Outcome(0.95, 0, 0.4)));

    assertThat(fitted.apply(0.95)).isCloseTo(0.6, within(0.01));
  }
}
