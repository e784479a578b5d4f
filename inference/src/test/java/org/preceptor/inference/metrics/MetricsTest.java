package org.preceptor.inference.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class MetricsTest {
  @Test
  void accuracySkipsUnlabelledSamples() {
    assertThat(PhaseAccuracy.of(new int[] {0, 1, -1, 1, 2}, new int[] {0, 1, 1, 1, 0}))
        .hasValue(75);
    assertThat(PhaseAccuracy.of(new int[] {-1}, new int[] {0})).isEmpty();
  }

  @Test
  void spearmanAveragesTiedRanksAndIsUndefinedWithoutVariation() {
    ScorePairs pairs = new ScorePairs();
    List.of(1.0, 3.0, 2.0).forEach(predicted -> pairs.add(1, predicted));
    assertThat(pairs.spearman()).isEmpty();

    pairs.add(5, 4);

    // Ranks 2, 2, 2, 4 against 1, 3, 2, 4: a covariance of 3 over the root of 3 × 5.
    assertThat(pairs.spearman().orElseThrow()).isCloseTo(3 / Math.sqrt(15), within(1e-12));
    assertThat(pairs.meanAbsoluteError()).hasValue(1);
  }

  @Test
  void calibrationErrorWeighsEachBinsGapByItsSamples() {
    Reliability reliability = new Reliability();
    assertThat(reliability.calibrationError()).isEmpty();

    List.of(true, true, false).forEach(right -> reliability.add(1, right));
    reliability.add(0.5, true);

    // Three samples are a third too sure, and one is half too unsure: (1 + 0.5) / 4.
    assertThat(reliability.calibrationError()).hasValue(37.5);
  }
}
