package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class HalfPrecisionTest {
  @ParameterizedTest
  @ValueSource(strings = {"dinov2", "dinov3", "vivit", "xclip"})
  void anEncodersFeaturesChangeButByLessThanAHundredthOfTheLargest(String family) {
    try (Reference reference = new Reference("clips-" + family);
        FrozenEncoder encoder = ClipEncoders.open(reference.folder())) {
      float[] full = encoder.encode(reference.tensor("input")).toFloats();
      double largest =
          IntStream.range(0, full.length).mapToDouble(at -> Math.abs(full[at])).max().orElseThrow();

      assertThat(HalfPrecision.of(() -> encoder.encode(reference.tensor("input"))))
          .isNotEqualTo(full)
          .containsExactly(full, within((float) largest / 100));
    }
  }

  @Test
  void whatOverflowsIsWorkedAgainInFullPrecision() {
    try (Scope scope = Scope.open();
        Parameters parameters = Parameters.fresh()) {
      Linear layer = new Linear(parameters, 4, 4);
      // The largest 16-bit float is 65,504.
      Tensor large = Tensors.full(1e6, 1, 4);

      assertThat(HalfPrecision.of(() -> layer.apply(large)))
          .containsExactly(layer.apply(large).toFloats());
    }
  }
}
