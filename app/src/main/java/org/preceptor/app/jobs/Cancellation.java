package org.preceptor.app.jobs;

import java.util.concurrent.CancellationException;

/** A request to stop, which any thread may make and the working thread checks. */
public final class Cancellation {
  private volatile boolean requested;
  private volatile boolean leaving;

  /** Asks the work to stop, and returns at once. */
  public void request() {
    requested = true;
  }

  /** As {@link #request}, for a program that is closing: a job on a cluster goes on without it. */
  public void leave() {
    leaving = !requested || leaving;
    request();
  }

  boolean leavesClusterJobs() {
    return leaving;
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
