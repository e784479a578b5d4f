package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class GradientsTest {
  @Test
  void numbersAndJavaArraysSurviveAGarbageCollectionBeforeTheBackwardPass() {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.of(new float[] {1, 2}, 2);
      try (Gradients gradients = new Gradients(List.of(weight))) {
        for (int round = 0; round < 5; round++) {
          gradients.of(
              () -> {
                Tensor loss =
                    Scope.tidy(
                        () ->
                            weight
                                .times(3)
                                .times(Tensors.of(new float[] {5, 7, 9}, 3).slice(0, 0, 2)));
                Reference.collectGarbage();
                return loss.sum();
              });
        }

        // Five rounds of 3 × 5 and 3 × 7.
        assertThat(gradients.at(weight).orElseThrow().toFloats()).containsExactly(75, 105);
      }
    }
  }

  @Test
  void tenClippedStepsMatchPyTorchsAdamW() {
    try (Reference reference = new Reference("adamw")) {
      Linear model = new Linear(reference.parameters(), 5, 3);
      Tensor rows = reference.tensor("input");
      int[] labels = {2, Losses.UNLABELLED, 0, 1};
      Map<String, Tensor> weights = reference.parameters().trainable();

      try (Gradients gradients = new Gradients(weights.values());
          AdamW optimiser = new AdamW(gradients, 0.1, 1)) {
        for (int step = 0; step < 10; step++) {
          gradients.of(() -> Losses.crossEntropy(model.apply(rows), labels, 0.05));
          optimiser.step(0.05);
        }
      }

      weights.forEach((name, weight) -> reference.assertClose("trained." + name, weight));
    }
  }

  @Test
  void dropoutActsOnlyWhileALossIsComputed() {
    try (Scope scope = Scope.open()) {
      Tensor ones = Tensors.full(1, 200);
      Dropout half = new Dropout(0.5);
      try (Gradients gradients = new Gradients(List.of(ones))) {
        gradients.of(() -> half.apply(ones).sum());

        assertThat(gradients.at(ones).orElseThrow().toFloats()).containsOnly(0, 2);
        assertThat(half.apply(ones).toFloats()).containsOnly(1);
      }
    }
  }

  @Test
  void lossesSkipWhatIsUnknownAndAreZeroWhenAllIs() {
    try (Scope scope = Scope.open()) {
      Tensor logits = Tensors.of(new float[] {0, 0, 9, -9}, 2, 2);
      int none = Losses.UNLABELLED;

      assertThat(Losses.crossEntropy(logits, new int[] {1, none}).item())
          .isCloseTo((float) Math.log(2), within(1e-6f));
      assertThat(Losses.crossEntropy(logits, new int[] {none, none}).item()).isZero();
      // Errors of 1 and 3 where known: (1 + 9) / 2.
      assertThat(Losses.squaredError(logits, new float[] {1, Float.NaN, 6, Float.NaN}).item())
          .isEqualTo(5);
      assertThat(Losses.binaryCrossEntropy(logits, new float[4], new float[] {2, 0, 0, 0}).item())
          .isCloseTo((float) Math.log(2), within(1e-6f));
    }
  }
}
