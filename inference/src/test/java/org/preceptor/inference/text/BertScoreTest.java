package org.preceptor.inference.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.TextComparison;
import org.preceptor.inference.metrics.TextScoresFixture;
import org.preceptor.inference.nn.OnTestedDevice;

@OnTestedDevice
class BertScoreTest {
  private final TextScoresFixture fixture = TextScoresFixture.load();

  @Test
  void everyPairMatchesTheReferencePackage() {
    assertThat(atLayer(2)).containsExactly(fixture.scores("bertScore"), within(1e-5));
  }

  @Test
  void aLayerThatTheEncoderLacksIsRefused() {
    assertThatThrownBy(() -> atLayer(4))
        .isInstanceOf(RefusedException.class)
        .hasMessageEndingWith("has layers 1 to 3, and no layer 4.");
  }

  private double[] atLayer(int layer) {
    TextComparison texts =
        new TextComparison(
            fixture.folder(),
            OptionalInt.of(layer),
            fixture.texts("references"),
            fixture.texts("candidates"));
    return BertScore.of(texts, (activity, fraction) -> {}).stream()
        .mapToDouble(Double::doubleValue)
        .toArray();
  }
}
