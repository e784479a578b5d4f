package org.preceptor.app.jobs.worker;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.inference.api.Monitor;

/** Checks for a cancellation at every step, but writes progress only as fast as it can be read. */
final class ThrottledMonitor implements Monitor {
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final Consumer<JobEvent> events;
  private final Cancellation cancellation;
  private final LongSupplier nanoClock;
  private String lastActivity = "";
  private long lastNanos;

  ThrottledMonitor(Consumer<JobEvent> events, Cancellation cancellation, LongSupplier nanoClock) {
    this.events = events;
    this.cancellation = cancellation;
    this.nanoClock = nanoClock;
  }

  @Override
  public void progress(String activity, double fraction) {
    cancellation.check();
    long now = nanoClock.getAsLong();
    if (!activity.equals(lastActivity) || now - lastNanos >= INTERVAL.toNanos()) {
      lastActivity = activity;
      lastNanos = now;
      events.accept(new JobEvent.Step(activity, fraction));
    }
  }
}
