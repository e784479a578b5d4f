package org.preceptor.app.jobs;

import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.inference.api.TrainingEvent;

/** Passes a job's events on, keeping the last for whoever waits for it. */
final class EventRelay implements Consumer<JobEvent> {
  private final JobRunner.Observer observer;
  private final ProgressMeter meter;
  private final String place;
  private Optional<JobEvent.Ended> ended = Optional.empty();

  /** {@code place} is where the job's device is, such as "the cluster". */
  EventRelay(JobRunner.Observer observer, ProgressMeter meter, String place) {
    this.observer = observer;
    this.meter = meter;
    this.place = place;
  }

  Optional<JobEvent.Ended> ended() {
    return ended;
  }

  @Override
  public void accept(JobEvent event) {
    if (event instanceof JobEvent.Step step) {
      meter.progress(step.activity(), step.fraction());
    } else if (event instanceof JobEvent.Ended last) {
      ended = Optional.of(last);
    } else {
      if (event instanceof JobEvent.Device device) {
        meter.runsOn(
            new Progress.Device(device.report().name() + " on " + place, device.report().reason()));
      } else if (event instanceof JobEvent.Learning learning
          && learning.news() instanceof TrainingEvent.Began began
          && began.restored() > 0) {
        meter.forget();
      }
      observer.event(event);
    }
  }
}
