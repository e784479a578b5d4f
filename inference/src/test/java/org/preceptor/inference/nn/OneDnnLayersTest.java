package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OneDnnLayersTest {
  @ParameterizedTest
  @CsvSource({"1, 7, 5", "253, 384, 96", "17, 33, 1300"})
  void staysCloseToTheExactLayerWhateverTheSizesOfItsTokens(int tokens, int inputs, int outputs) {
    Torch.seed(3);
    try (Scope scope = Scope.open();
        Parameters weights = Parameters.from((name, shape) -> Tensors.normal(1, shape));
        Parameters keeper = Parameters.fresh()) {
      Linear exact = new Linear(weights, inputs, outputs);
      Tensor sizes = Tensors.normal(2, 2, tokens, 1).exp();
      Tensor input = Tensors.normal(1, 2, tokens, inputs).plus(0.5).times(sizes);

      Tensor rounded = FrozenLayers.whereFaster(keeper).linear(exact).apply(input);

      assertThat(rounded.shape()).containsExactly(2, tokens, outputs);
      assertThat(rounded.minus(exact.apply(input)).dividedBy(sizes).square().mean().sqrt().item())
          .isLessThan(0.025f * (float) Math.sqrt(inputs));
    }
  }

  @Test
  void itsAttentionIsTheExactOne() {
    Torch.seed(3);
    try (Scope scope = Scope.open();
        Parameters keeper = Parameters.fresh()) {
      Tensor all = Tensors.normal(1, 2, 11, 3 * 24);

      assertThat(FrozenLayers.whereFaster(keeper).attention(3).apply(all).toFloats())
          .containsExactly(FrozenLayers.EXACT.attention(3).apply(all).toFloats(), within(1e-5f));
    }
  }

  /** ONEDNN_MAX_CPU_ISA=AVX2 runs it as on a processor that would clip. */
  @Test
  void theLargestBytesAreNotClipped() {
    float[] token = new float[64];
    Arrays.fill(token, 1, token.length, 1);
    try (Scope scope = Scope.open();
        Parameters keeper = Parameters.fresh()) {
      Layer sum = FrozenLayers.whereFaster(keeper).linear(Linear.of(Tensors.full(1, 32, 64)));

      assertThat(sum.apply(Tensors.of(token, 1, 64).expand(8, 64)).toFloats())
          .containsOnly(new float[] {63}, within(1e-3f));
    }
  }

  @Test
  void aTokenGetsTheSameAloneAndAmongOthersAndAFlatOneIsExact() {
    Torch.seed(3);
    try (Scope scope = Scope.open();
        Parameters keeper = Parameters.fresh()) {
      Layer layer = FrozenLayers.whereFaster(keeper).linear(Linear.of(Tensors.normal(1, 200, 48)));
      Tensor tokens = Tensors.normal(1, 30, 48);

      assertThat(layer.apply(tokens.slice(0, 9, 10)).toFloats())
          .containsExactly(layer.apply(tokens).slice(0, 9, 10).toFloats());
      assertThat(layer.apply(Tensors.full(0, 1, 48)).toFloats()).containsOnly(0);
    }
  }
}
