package org.preceptor.app.ui.shell.status;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobViewModelTest {
  @Test
  void timeLeftIsRoundedUp() {
    assertThat(Stream.of(0, 42, 61, 3600, 4500).map(Duration::ofSeconds).map(JobViewModel::roughly))
        .containsExactly(
            "5 s left", "45 s left", "2 min left", "1 h 0 min left", "1 h 15 min left");
  }
}
