package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import ai.djl.ndarray.types.DataType;
import org.junit.jupiter.api.Test;

@OnAGpu
class HalfLayersTest {
  @Test
  void holdsSixteenBitsAndTakesStatesTooLargeForThem() {
    try (Scope scope = Scope.open();
        Parameters keeper = Parameters.fresh()) {
      Tensor weight = Tensors.of(new float[] {1, 2, 3, -4}, 2, 2);
      Layer layer = CompactLayers.forDevice(keeper).of(weight, Tensors.full(10, 2));

      // The largest 16-bit float is 65,504.
      assertThat(layer.apply(Tensors.of(new float[] {1e6f, 5e5f, 0, 0}, 2, 2)).toFloats())
          .containsExactly(new float[] {2_000_010, 1_000_010, 10, 10}, within(1f));
      assertThat(keeper.all().get("0.weight").array().getDataType()).isEqualTo(DataType.FLOAT16);
    }
  }
}
