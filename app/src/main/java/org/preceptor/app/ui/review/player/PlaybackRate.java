package org.preceptor.app.ui.review.player;

import java.math.BigDecimal;
import java.util.List;

/**
 * How fast the video plays, and which way.
 *
 * @param speed one of {@link #SPEEDS}
 */
record PlaybackRate(double speed, boolean backwards) {
  static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);
  static final PlaybackRate NATURAL = new PlaybackRate(1, false);

  /** Faster by so many steps, or slower by a negative number, as far as there are any. */
  PlaybackRate faster(int steps) {
    int wanted = SPEEDS.indexOf(speed) + steps;
    return new PlaybackRate(
        SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, wanted))), backwards);
  }

  double signed() {
    return backwards ? -speed : speed;
  }

  /** Such as {@code 0.5×}, or {@code −4×} for backwards. */
  String label() {
    return (backwards ? "−" : "")
        + BigDecimal.valueOf(speed).stripTrailingZeros().toPlainString()
        + "×";
  }
}
