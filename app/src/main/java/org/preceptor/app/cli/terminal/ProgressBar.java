package org.preceptor.app.cli.terminal;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.preceptor.store.domain.timeline.Time;

/** One line that is redrawn on a terminal. In a log, it is a line for each stage instead. */
public final class ProgressBar implements AutoCloseable {
  private static final int CELLS = 20;
  private static final int MAX_STAGE_LENGTH = 38;
  private static final Duration REDRAW = Duration.ofMillis(100);
  private static final Duration SETTLE = Duration.ofSeconds(2);

  private final PrintWriter err;
  private final boolean animated;
  private final LongSupplier nanos;
  private String stage = "";
  private long stageStart;
  private double startFraction;
  private long lastDrawn;
  private int width;

  ProgressBar(PrintWriter err, boolean animated, LongSupplier nanos) {
    this.err = err;
    this.animated = animated;
    this.nanos = nanos;
  }

  /** Shows how far the work has come, from 0 to 1, with the time left at this stage's pace. */
  public synchronized void update(String words, double fraction) {
    Duration spent = Duration.ofNanos(nanos.getAsLong() - stageStart);
    double gained = fraction - startFraction;
    boolean steady = words.equals(stage) && gained > 0 && spent.compareTo(SETTLE) >= 0;
    update(
        words,
        fraction,
        steady
            ? Optional.of(Duration.ofMillis(Math.round(spent.toMillis() * (1 - fraction) / gained)))
            : Optional.empty());
  }

  /** Shows how far the work has come, with the caller's own estimate of the time left. */
  synchronized void update(String words, double fraction, Optional<Duration> left) {
    long now = nanos.getAsLong();
    boolean newStage = !words.equals(stage);
    if (newStage) {
      stage = words;
      stageStart = now;
      startFraction = fraction;
    }
    if (!animated) {
      if (newStage) {
        err.println(words);
      }
    } else if (newStage || now - lastDrawn >= REDRAW.toNanos()) {
      lastDrawn = now;
      draw(line(Math.max(0, Math.min(1, fraction)), left));
    }
  }

  /** Wipes the line. A later update draws it again. */
  @Override
  public synchronized void close() {
    if (width > 0) {
      draw("");
    }
  }

  private String line(double fraction, Optional<Duration> left) {
    int full = (int) (fraction * CELLS);
    // A line that wraps cannot be redrawn, so it is kept within 80 columns.
    String words =
        stage.length() <= MAX_STAGE_LENGTH
            ? stage
            : stage.substring(0, MAX_STAGE_LENGTH - 3) + "...";
    return words
        + " ["
        + "#".repeat(full)
        + "-".repeat(CELLS - full)
        + "] "
        + (int) (fraction * 100)
        + "%"
        + left.map(
                time -> " " + Time.ofSeconds(Math.max(0, time.toMillis()) / 1e3).clock() + " left")
            .orElse("");
  }

  private void draw(String line) {
    err.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
    err.flush();
    width = line.length();
  }
}
