package org.preceptor.inference.nn;

import java.util.function.Supplier;

/**
 * Runs a frozen network's linear layers and attention in 16-bit floats, as PyTorch's autocast does.
 * Norms and residual sums stay in 32 bits, and so does all training.
 */
public final class HalfPrecision {
  private static final ThreadLocal<Boolean> ON = ThreadLocal.withInitial(() -> false);

  private HalfPrecision() {}

  /**
   * The values of {@code work}'s result: in half precision on an NVIDIA GPU, where that is faster.
   */
  public static float[] whereFaster(Supplier<Tensor> work) {
    return Torch.gpuMemory().isPresent() ? of(work) : work.get().toFloats();
  }

  /** Works again in full precision if anything overflowed. */
  static float[] of(Supplier<Tensor> work) {
    ON.set(true);
    try (Scope scope = Scope.open()) {
      Tensor result = work.get();
      if (Float.isFinite(result.sum().item())) {
        return result.toFloats();
      }
    } finally {
      ON.set(false);
    }
    return work.get().toFloats();
  }

  static boolean isOn() {
    return ON.get();
  }
}
