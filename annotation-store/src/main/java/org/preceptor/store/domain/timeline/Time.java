package org.preceptor.store.domain.timeline;

import java.util.Locale;

/**
 * A moment on a case's clock, which starts at the first frame shown, or a length of time. Whole
 * microseconds, so that times compare exactly.
 */
public record Time(long micros) implements Comparable<Time> {
  public static final Time ZERO = new Time(0);

  private static final long MICROS_PER_SECOND = 1_000_000;

  public Time {
    if (micros < 0) {
      throw new IllegalArgumentException("A time cannot be negative: " + micros + " microseconds");
    }
  }

  /** The nearest whole microsecond. */
  public static Time ofSeconds(double seconds) {
    if (!Double.isFinite(seconds)) {
      throw new IllegalArgumentException("Not a time: " + seconds);
    }
    return new Time(Math.round(seconds * MICROS_PER_SECOND));
  }

  public double seconds() {
    return (double) micros / MICROS_PER_SECOND;
  }

  public Time plus(Time other) {
    return new Time(Math.addExact(micros, other.micros));
  }

  /** The time since {@code earlier}, which must not be after this. */
  public Time minus(Time earlier) {
    return new Time(micros - earlier.micros);
  }

  public boolean isBefore(Time other) {
    return micros < other.micros;
  }

  public boolean isAfter(Time other) {
    return micros > other.micros;
  }

  public Time min(Time other) {
    return isAfter(other) ? other : this;
  }

  public Time max(Time other) {
    return isBefore(other) ? other : this;
  }

  /** As a player shows it, in whole seconds: {@code 12:04} or {@code 1:02:03}. */
  public String clock() {
    long whole = micros / MICROS_PER_SECOND;
    return whole < 3600
        ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
        : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
  }

  /** In minutes and whole seconds, however long it is: {@code 62:03}. */
  public String minutes() {
    long whole = micros / MICROS_PER_SECOND;
    return String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60);
  }

  @Override
  public int compareTo(Time other) {
    return Long.compare(micros, other.micros);
  }
}
