package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressMeterTest {
  private long nanos;
  private Progress latest;
  private final ProgressMeter meter = new ProgressMeter(progress -> latest = progress, () -> nanos);

  @Test
  void aQuarterInTenSecondsLeavesThirty() {
    at(100, 0);
    at(110, 0.25);

    assertThat(latest.timeLeft()).contains(Duration.ofSeconds(30));
  }

  @Test
  void nothingIsPromisedAfterOneSecondOrWithoutMovement() {
    at(0, 0.5);
    at(1, 0.6);
    assertThat(latest.timeLeft()).isEmpty();

    at(100, 0.6);
    assertThat(latest.timeLeft()).isEmpty();
  }

  @Test
  void aFastFirstStageIsForgotten() {
    at(0, 0);
    for (int second = 1; second <= 129; second++) {
      at(second, 0.5 + (second - 1) / 512.0);
    }

    // A quarter is left, at 1/512 a second.
    assertThat(latest.timeLeft()).contains(Duration.ofSeconds(128));
  }

  private void at(long seconds, double fraction) {
    nanos = Duration.ofSeconds(seconds).toNanos();
    meter.progress("Working", fraction);
  }
}
