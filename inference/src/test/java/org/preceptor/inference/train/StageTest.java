package org.preceptor.inference.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

class StageTest {
  @Test
  void theWeightsThatDidBestOnValidationAreKept() {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.full(0, 1);

      // Training pulls the weight towards 10, while validation would have it at 2.
      run(weight, () -> weight.plus(-10).square().sum(), () -> Math.abs(weight.item() - 2));

      assertThat(weight.item()).isCloseTo(2, within(0.5f));
    }
  }

  @Test
  void aLossThatIsNotANumberStopsTrainingWithAdvice() {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.full(-1, 1);

      assertThatThrownBy(() -> run(weight, () -> weight.log().sum(), () -> 0))
          .isInstanceOf(RefusedException.class)
          .hasMessageContainingAll("step 1", "Lower the learning rate");
      assertThat(weight.item()).isEqualTo(-1);
    }
  }

  private static void run(Tensor weight, Supplier<Tensor> loss, DoubleSupplier error) {
    Stage.Objective objective =
        new Stage.Objective() {
          @Override
          public float accumulate(Gradients gradients) {
            return gradients.of(loss);
          }

          @Override
          public OptionalDouble validationError() {
            return OptionalDouble.of(error.getAsDouble());
          }
        };
    new Stage("Learning", new Schedule(100, 0.1, 0), List.of(weight))
        .run(objective, (activity, fraction) -> {});
  }
}
