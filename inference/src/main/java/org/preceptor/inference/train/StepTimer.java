package org.preceptor.inference.train;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.preceptor.inference.backbone.Transformer;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.nn.Torch;

/** Times work that will be done over and over. */
public final class StepTimer {
  private static final Duration ENOUGH = Duration.ofMillis(400);
  private static final int WIDTH = 384;
  private static final int TOKENS = 256;

  private StepTimer() {}

  /** The seconds for one operation of a {@link NetworkSize}, from a block of a small ViT. */
  public static double secondsPerFlop() {
    try (Scope scope = Scope.open();
        Parameters weights = Parameters.fresh()) {
      Layer block = new Transformer(WIDTH, 1, 6, 4 * WIDTH, 1e-6, Tensor::gelu).clipBlock(weights);
      int pictures = Torch.isOnCpu() ? 4 : 64;
      Tensor tokens = Tensors.normal(1, pictures, TOKENS, WIDTH);
      // Reading a result waits for a GPU to finish.
      double seconds = secondsEach(() -> Scope.tidy(() -> block.apply(tokens).sum()).item());
      return seconds / new NetworkSize(12.0 * WIDTH * WIDTH, TOKENS).flops(pictures);
    }
  }

  /** The mean of a few repeats, after as many again in which the code is loaded and compiled. */
  static double secondsEach(Runnable work) {
    repeat(work);
    return repeat(work);
  }

  /** Where other programs hold the work up, its time on the processors counts. */
  static double seconds(Runnable work) {
    long began = System.nanoTime();
    long used = processorNanos();
    work.run();
    return Math.min(System.nanoTime() - began, processorNanos() - used) / 1e9;
  }

  private static double repeat(Runnable work) {
    long deadline = System.nanoTime() + ENOUGH.toNanos();
    AtomicInteger repeats = new AtomicInteger();
    Runnable untilTheDeadline =
        () -> {
          do {
            work.run();
            repeats.incrementAndGet();
          } while (System.nanoTime() < deadline);
        };
    return seconds(untilTheDeadline) / repeats.get();
  }

  private static long processorNanos() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime();
  }
}
