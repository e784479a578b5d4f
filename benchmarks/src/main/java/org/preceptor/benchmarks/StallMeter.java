package org.preceptor.benchmarks;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Sees how long work waits for the JavaFX thread, which is at least its longest task, less 5 ms.
 */
final class StallMeter {
  private static final int BEAT_MILLIS = 5;

  private StallMeter() {}

  /** The longest wait, in milliseconds, while {@code work} runs on this thread. */
  static double during(Runnable work) {
    AtomicLong longest = new AtomicLong();
    Runnable beat =
        () -> {
          long start = System.nanoTime();
          longest.accumulateAndGet(Stagehand.ask(System::nanoTime) - start, Math::max);
        };
    ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    var beating = clock.scheduleWithFixedDelay(beat, 0, BEAT_MILLIS, TimeUnit.MILLISECONDS);
    work.run();
    beating.cancel(false);
    CompletableFuture.runAsync(clock::shutdown, clock).join();
    return longest.get() / 1e6;
  }
}
