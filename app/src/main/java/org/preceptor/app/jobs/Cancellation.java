package org.preceptor.app.jobs;

import java.util.concurrent.CancellationException;

/** A request to stop, which any thread may make and the working thread checks. */
public final class Cancellation {
  private volatile boolean requested;

  /** Asks the work to stop, and returns at once. */
  public void request() {
    requested = true;
  }

  public boolean isRequested() {
    return requested;
  }

  /** Throws {@link CancellationException} if the work has been asked to stop. */
  public void check() {
    if (requested) {
      throw cancelled();
    }
  }

  static CancellationException cancelled() {
    return new CancellationException("Cancelled.");
  }
}
