package org.preceptor.app.jobs;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.preceptor.inference.api.Monitor;

/** Turns the fractions that one piece of work reports into {@link Progress} with the time left. */
public final class ProgressMeter implements Monitor {
  /** Stages differ in speed, so the estimate follows the recent pace, not the mean. */
  private static final Duration MEMORY = Duration.ofSeconds(45);

  private static final Duration WARM_UP = Duration.ofSeconds(3);

  private record Reading(long nanos, double fraction) {}

  private final Consumer<Progress> listener;
  private final LongSupplier nanoClock;
  private final Deque<Reading> recent = new ArrayDeque<>();
  private Optional<Progress.Device> device = Optional.empty();

  public ProgressMeter(Consumer<Progress> listener) {
    this(listener, System::nanoTime);
  }

  ProgressMeter(Consumer<Progress> listener, LongSupplier nanoClock) {
    this.listener = listener;
    this.nanoClock = nanoClock;
  }

  @Override
  public void progress(String activity, double fraction) {
    Reading now = new Reading(nanoClock.getAsLong(), Math.max(0, Math.min(1, fraction)));
    listener.accept(new Progress(activity, now.fraction(), timeLeft(now), device));
  }

  /** Forgets the pace so far, since work that was only restored took no time. */
  void forget() {
    recent.clear();
  }

  void runsOn(Progress.Device chosen) {
    device = Optional.of(chosen);
  }

  private Optional<Duration> timeLeft(Reading now) {
    while (recent.size() > 1 && now.nanos() - recent.getFirst().nanos() > MEMORY.toNanos()) {
      recent.removeFirst();
    }
    recent.addLast(now);
    long elapsed = now.nanos() - recent.getFirst().nanos();
    double done = now.fraction() - recent.getFirst().fraction();
    if (elapsed < WARM_UP.toNanos() || done <= 0) {
      return Optional.empty();
    }
    return Optional.of(Duration.ofNanos(Math.round(elapsed * (1 - now.fraction()) / done)));
  }
}
