package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large product goes through another kernel than its halves do. */
class LinearTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLargeInputGivesWhatItsHalvesGive(boolean biased) {
    Torch.seed(5);
    try (Scope scope = Scope.open();
        Parameters parameters = Parameters.fresh()) {
      Linear layer =
          biased ? new Linear(parameters, 500, 700) : Linear.withoutBias(parameters, 500, 700);
      parameters.all().values().forEach(each -> each.overwrite(Tensors.normal(0.05, each.shape())));
      Layer byHalves =
          both ->
              Tensors.concat(0, layer.apply(both.slice(0, 0, 1)), layer.apply(both.slice(0, 1, 2)));
      Tensor input = Tensors.normal(1, 2, 200, 500);

      assertAlike(layer.apply(input), byHalves.apply(input));
      assertAlike(slope(layer, input), slope(byHalves, input));
    }
  }

  private static Tensor slope(Layer layer, Tensor input) {
    return Gradients.slope(input, at -> layer.apply(at).square().sum());
  }

  private static void assertAlike(Tensor one, Tensor other) {
    assertThat(one.shape()).containsExactly(other.shape());
    assertThat(one.minus(other).abs().mean().item()).isLessThan(1e-5f * other.abs().mean().item());
  }
}
