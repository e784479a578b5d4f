package org.preceptor.inference.engine;

import java.time.Duration;
import java.util.function.UnaryOperator;
import org.preceptor.inference.api.DeviceSpeed;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** Measures the device's {@link DeviceSpeed}, in about a second. */
final class TimeTrial {
  private static final Duration EACH_TRIAL = Duration.ofMillis(400);

  /** Short enough that some rounds run unbroken on a busy machine. */
  private static final Duration ROUND = Duration.ofMillis(1);

  /** A value that is halved more often than this could become subnormal, which is slow. */
  private static final int MOST_REPEATS = 32;

  private static final int SIDE = 384;
  private static final int VALUES = 1 << 18;

  private TimeTrial() {}

  static DeviceSpeed run() {
    try (Scope scope = Scope.open()) {
      Tensor matrix = Tensors.normal(1 / Math.sqrt(SIDE), SIDE, SIDE);
      Tensor small = Tensors.normal(1, 8);
      return new DeviceSpeed(
          fastest(small, each -> each.times(0.5)),
          fastest(matrix, each -> each.matmul(matrix)) / (2 * Math.pow(SIDE, 3)),
          fastest(Tensors.normal(1, VALUES), each -> each.times(0.5)) / VALUES);
    }
  }

  /** The seconds for one operation in the best round, which other programs disturbed least. */
  private static double fastest(Tensor start, UnaryOperator<Tensor> operation) {
    double best = Double.POSITIVE_INFINITY;
    int repeats = 1;
    long deadline = System.nanoTime() + EACH_TRIAL.toNanos();
    for (int round = 0; round < 3 || System.nanoTime() < deadline; round++) {
      long began = System.nanoTime();
      try (Scope scope = Scope.open()) {
        Tensor value = start;
        for (int repeat = 0; repeat < repeats; repeat++) {
          value = operation.apply(value);
        }
        // Reading a result waits for a GPU to finish.
        value.sum().item();
      }
      best = Math.min(best, (double) (System.nanoTime() - began) / repeats);
      repeats = (int) Math.min(MOST_REPEATS, Math.ceil(ROUND.toNanos() / best));
    }
    return best / 1e9;
  }
}
