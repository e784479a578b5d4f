package org.preceptor.app.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private final StringWriter err = new StringWriter();
  private long seconds;

  @Test
  void theTimeLeftFollowsThePaceSoFar() {
    ProgressBar bar = bar(true);
    bar.update("Reading", 0);
    seconds = 30;
    bar.update("Reading", 0.25);
    // A quarter took 30 s, so three quarters will take 90.
    assertThat(err.toString()).endsWith("\rReading [#####---------------] 25% 1:30 left\r");
  }

  @Test
  void aLogGetsOneLineForEachStage() {
    ProgressBar bar = bar(false);
    bar.update("Reading", 0);
    bar.update("Reading", 0.5);
    bar.update("Training", 0);
    bar.close();
    assertThat(err.toString().lines()).containsExactly("Reading", "Training");
  }

  private ProgressBar bar(boolean animated) {
    return new ProgressBar(new PrintWriter(err), animated, () -> TimeUnit.SECONDS.toNanos(seconds));
  }
}
