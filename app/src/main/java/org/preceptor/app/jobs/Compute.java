package org.preceptor.app.jobs;

import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.store.domain.BadInputException;

/** The device and the number of CPU threads that a job may use. */
public record Compute(DeviceChoice device, int threads) {
  private static final int MAX_THREADS = 1024;

  public Compute {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new BadInputException(
          "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
    }
  }

  /** The best device, and a thread for each processor. */
  public static Compute automatic() {
    return new Compute(
        DeviceChoice.AUTO, Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()));
  }
}
