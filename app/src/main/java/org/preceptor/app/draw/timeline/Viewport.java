package org.preceptor.app.draw.timeline;

import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The part of a case's clock that a timeline shows. It never leaves the whole. */
public record Viewport(TimeRange whole, TimeRange visible) {
  /** About ten frames, each then wide enough to point at. */
  private static final long LEAST_MICROS = 400_000;

  public Viewport {
    if (visible.start().isBefore(whole.start()) || visible.end().isAfter(whole.end())) {
      throw new IllegalArgumentException(visible + " is not within " + whole);
    }
  }

  public static Viewport of(TimeRange whole) {
    return new Viewport(whole, whole);
  }

  public boolean isZoomed() {
    return !visible.equals(whole);
  }

  /** Magnified by a factor, with one moment staying where it is on the screen. */
  public Viewport zoomed(double factor, Time fixed) {
    double share = (fixed.micros() - visible.start().micros()) / length();
    double length = allowed(length() / factor);
    return from(fixed.micros() - share * length, length);
  }

  /** Moved later by a share of its own length, or earlier by a negative one. */
  public Viewport panned(double share) {
    return from(visible.start().micros() + share * length(), length());
  }

  /** Moved so that a moment lies at a share of the way across. */
  public Viewport placing(Time time, double share) {
    return from(time.micros() - share * length(), length());
  }

  /** Filled by a range, with a margin that leaves room to take hold of its ends. */
  public Viewport framing(TimeRange range) {
    double length = allowed(range.length().micros() * 1.25);
    return from((range.start().micros() + range.end().micros() - length) / 2, length);
  }

  /** How much of the whole is visible, from 0 to 1. */
  public double share() {
    return length() / whole.length().micros();
  }

  /** How far it has been scrolled, from 0 at the start to 1 at the end. */
  public double travel() {
    return isZoomed() ? visible.start().minus(whole.start()).micros() / slack() : 0;
  }

  public Viewport withTravel(double travel) {
    return from(whole.start().micros() + travel * slack(), length());
  }

  private double length() {
    return (double) visible.length().micros();
  }

  private double slack() {
    return whole.length().micros() - length();
  }

  private double allowed(double length) {
    return Math.min((double) whole.length().micros(), Math.max((double) LEAST_MICROS, length));
  }

  private Viewport from(double start, double length) {
    long micros = Math.round(length);
    long first =
        Math.max(
            whole.start().micros(), Math.min(whole.end().micros() - micros, Math.round(start)));
    return new Viewport(whole, new TimeRange(new Time(first), new Time(first + micros)));
  }
}
