package org.preceptor.app.cli.terminal;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.inference.api.Monitor;

/**
 * While open, turns Ctrl-C into a cancellation, and holds the exit until the work has tidied up.
 */
public final class ControlC implements AutoCloseable {
  private static final long SECONDS_TO_TIDY = 10;

  private final CountDownLatch tidied = new CountDownLatch(1);
  private final Cancellation cancellation;
  private final Thread hook = new Thread(this::cancelAndWait, "ctrl-c");
  private volatile boolean idle;

  ControlC(Cancellation cancellation) {
    this.cancellation = cancellation;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Does work that moves the terminal's progress bar, and that Ctrl-C stops at its next step. */
  public static <T> T monitored(Terminal terminal, Function<Monitor, T> work) {
    try (ControlC controlC = new ControlC(new Cancellation())) {
      return work.apply(
          (activity, fraction) -> {
            controlC.cancellation.check();
            terminal.progress().update(activity, fraction);
          });
    }
  }

  /** Waits for an answer, during which there is nothing to tidy and Ctrl-C exits at once. */
  boolean whileIdle(BooleanSupplier answer) {
    idle = true;
    try {
      return answer.getAsBoolean();
    } finally {
      idle = false;
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException alreadyExiting) {
      tidied.countDown();
    }
  }

  private void cancelAndWait() {
    cancellation.request();
    try {
      tidied.await(idle ? 0 : SECONDS_TO_TIDY, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
