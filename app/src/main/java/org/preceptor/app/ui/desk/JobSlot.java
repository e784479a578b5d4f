package org.preceptor.app.ui.desk;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.JobControls;

/** Room for one long piece of work at a time, with its progress and a way to cancel it. */
public final class JobSlot {
  private final ObjectProperty<Optional<Progress>> progress =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Progress.Device>> device =
      new SimpleObjectProperty<>(Optional.empty());
  private final Background slow;
  private final ComputeSettings compute;
  private Cancellation cancellation = new Cancellation();
  private Runnable afterwards = () -> {};

  public JobSlot(Services services) {
    this(services.slow(), new ComputeSettings(services.home()));
  }

  private JobSlot(Background slow, ComputeSettings compute) {
    this.slow = slow;
    this.compute = compute;
  }

  /** Another slot, whose jobs also tell this one their device. */
  JobSlot beside() {
    JobSlot other = new JobSlot(slow, compute);
    other.device.subscribe((was, now) -> device.set(now));
    return other;
  }

  /** Empty while the slot is free. */
  public ObservableValue<Optional<Progress>> progress() {
    return progress;
  }

  public ObservableValue<Boolean> busy() {
    return progress.map(Optional::isPresent);
  }

  /** The device that the latest job chose. Only the child process can find that out. */
  public ObservableValue<Optional<Progress.Device>> device() {
    return device;
  }

  /**
   * Starts the work, unless the slot is taken. Work that fails becomes a notice, and work that is
   * cancelled just ends; {@code onResult} follows neither.
   */
  public <T> void start(Consent consent, Function<JobControls, T> work, Consumer<T> onResult) {
    if (progress.get().isPresent()) {
      return;
    }
    cancellation = new Cancellation();
    say("Starting");
    Cancellation own = cancellation;
    Consumer<Progress> listener = step -> slow.post(() -> report(step));
    slow.call(
        () -> unlessCancelled(work, new JobControls(compute.usual(), consent, listener, own)),
        result -> {
          result.ifPresent(onResult);
          free();
        },
        this::free);
  }

  public void cancel() {
    cancellation.request();
    if (progress.get().isPresent()) {
      say("Stopping");
    }
  }

  /** As {@link #cancel}, for a window that is closing: a job on a cluster goes on without it. */
  void leave() {
    cancellation.leave();
    cancel();
  }

  /** Cancels any work, and runs {@code next} once the slot is free. */
  public void stopThen(Runnable next) {
    if (progress.get().isEmpty()) {
      next.run();
    } else {
      afterwards = next;
      cancel();
    }
  }

  private static <T> Optional<T> unlessCancelled(
      Function<JobControls, T> work, JobControls controls) {
    try {
      return Optional.of(work.apply(controls));
    } catch (CancellationException cancelled) {
      return Optional.empty();
    }
  }

  private void report(Progress step) {
    if (step.device().isPresent()) {
      device.set(step.device());
    }
    if (!cancellation.isRequested()) {
      progress.set(Optional.of(step));
    }
  }

  private void say(String activity) {
    progress.set(Optional.of(new Progress(activity, 0, Optional.empty(), Optional.empty())));
  }

  private void free() {
    progress.set(Optional.empty());
    Runnable next = afterwards;
    afterwards = () -> {};
    next.run();
  }
}
