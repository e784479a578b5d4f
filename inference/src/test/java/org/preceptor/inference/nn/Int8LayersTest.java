package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Int8LayersTest {
  /** One token, a beam's few and a prompt's many each take a path of their own. */
  @ParameterizedTest
  @CsvSource({"1, 7, 5", "1, 40, 64", "1, 33, 1300", "4, 33, 300", "17, 33, 1300", "40, 7, 5"})
  void staysCloseToTheExactLayer(int tokens, int inputs, int outputs) {
    Torch.seed(3);
    try (Scope scope = Scope.open();
        Parameters keeper = Parameters.fresh()) {
      // Outputs of very different sizes share each block.
      Tensor sizes = Tensors.normal(2, outputs, 1).exp();
      Tensor weight = Tensors.normal(1, outputs, inputs).times(sizes);
      Tensor bias = Tensors.normal(1, outputs);
      Tensor input = Tensors.normal(1, 1, tokens, inputs);

      Tensor rounded = new Int8Layers(keeper).of(weight, bias).apply(input);

      assertThat(rounded.shape()).containsExactly(1, tokens, outputs);
      Tensor error = rounded.minus(Linear.of(weight).apply(input).plus(bias));
      assertThat(error.dividedBy(sizes.reshape(-1)).square().mean().sqrt().item())
          .isLessThan(0.008f * (float) Math.sqrt(inputs));
    }
  }

  @Test
  void aTokenGetsTheSameAloneAndInAPrompt() {
    Torch.seed(3);
    try (Scope scope = Scope.open();
        Parameters keeper = Parameters.fresh()) {
      Layer layer = new Int8Layers(keeper).of(Tensors.normal(1, 200, 48), Tensors.full(0));
      Tensor prompt = Tensors.normal(1, 30, 48);

      assertThat(layer.apply(prompt.slice(0, 9, 10)).toFloats())
          .containsExactly(layer.apply(prompt).slice(0, 9, 10).toFloats(), within(1e-4f));
    }
  }
}
