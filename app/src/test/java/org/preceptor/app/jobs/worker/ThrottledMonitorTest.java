package org.preceptor.app.jobs.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.JobEvent;

class ThrottledMonitorTest {
  private final List<JobEvent> events = new ArrayList<>();
  private final Cancellation cancellation = new Cancellation();
  private long nanos;
  private final ThrottledMonitor monitor =
      new ThrottledMonitor(events::add, cancellation, () -> nanos);

  @Test
  void aThousandStepsInASecondMakeFourEventsAndANewActivityAnother() {
    for (int millis = 0; millis < 1000; millis++) {
      nanos = millis * 1_000_000L;
      monitor.progress("Learning", millis / 1000.0);
    }
    monitor.progress("Saving", 1);

    assertThat(events).hasSize(5).endsWith(new JobEvent.Step("Saving", 1));
  }

  @Test
  void aStepThatIsNotWrittenStillCancels() {
    monitor.progress("Learning", 0);
    cancellation.request();

    assertThatThrownBy(() -> monitor.progress("Learning", 0))
        .isInstanceOf(CancellationException.class);
  }
}
