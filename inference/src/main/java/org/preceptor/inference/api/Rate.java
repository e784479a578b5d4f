package org.preceptor.inference.api;

/**
 * A steady rate of samples. Sample {@code i} stands for the time from i / rate to (i + 1) / rate.
 */
public record Rate(double perSecond) {
  private static final double MICROS_PER_SECOND = 1e6;

  public Rate {
    if (!(perSecond > 0) || Double.isInfinite(perSecond)) {
      throw new IllegalArgumentException("Cannot take " + perSecond + " samples a second");
    }
  }

  /** How many samples cover a duration. */
  public int count(long durationMicros) {
    return (int) Math.ceil(durationMicros * perSecond / MICROS_PER_SECOND);
  }

  /** Where the time that a sample stands for begins. */
  public long startMicros(int sample) {
    return Math.round(sample * MICROS_PER_SECOND / perSecond);
  }

  /** The moment that a sample shows. */
  public long centreMicros(int sample) {
    return Math.round((sample + 0.5) * MICROS_PER_SECOND / perSecond);
  }

  /** The sample that stands for a moment. */
  public int sampleAt(long micros) {
    return (int) (micros * perSecond / MICROS_PER_SECOND);
  }
}
