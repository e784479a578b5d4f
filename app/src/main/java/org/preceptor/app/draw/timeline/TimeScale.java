package org.preceptor.app.draw.timeline;

import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Spreads the visible part of a case's clock across a box. */
public record TimeScale(TimeRange visible, Box box) {
  /** All of a case. One with neither video nor labels has no length, and an axis needs one. */
  public static TimeRange wholeOf(Time duration) {
    return TimeRange.between(Time.ZERO, duration).orElse(TimeRange.ofSeconds(0, 1));
  }

  /** May lie outside the box. */
  public double x(Time time) {
    return box.x() + (time.micros() - visible.start().micros()) * pixelsPerMicro();
  }

  /** The nearest visible time. */
  public Time timeAt(double x) {
    double share = box.width() == 0 ? 0 : Math.max(0, Math.min(1, (x - box.x()) / box.width()));
    return visible.start().plus(new Time(Math.round(share * visible.length().micros())));
  }

  /** The part of the box that a range covers, if any of it is visible. */
  public Optional<Box> boxOf(TimeRange range) {
    return range
        .within(visible)
        .map(
            shown ->
                new Box(
                    x(shown.start()), box.y(), x(shown.end()) - x(shown.start()), box.height()));
  }

  double pixelsPerMicro() {
    return box.width() / visible.length().micros();
  }
}
