package org.preceptor.inference.api;

/**
 * The pictures that an encoder needs. Sample {@code i} stands for the time from {@code i / rate} up
 * to {@code (i + 1) / rate}.
 *
 * @param rate pictures a second
 */
public record Sampling(double rate, int width, int height) {
  private static final double MICROS_PER_SECOND = 1e6;

  public Sampling {
    if (!(rate > 0) || width < 1 || height < 1) {
      throw new IllegalArgumentException(
          "Cannot sample " + width + "x" + height + " pictures at " + rate + " a second");
    }
  }

  /** How many samples cover a duration. */
  public int count(long durationMicros) {
    return (int) Math.ceil(durationMicros * rate / MICROS_PER_SECOND);
  }

  /** Where the time that a sample stands for begins. */
  public long startMicros(int sample) {
    return Math.round(sample * MICROS_PER_SECOND / rate);
  }

  /** The moment that a sample shows. */
  public long centreMicros(int sample) {
    return Math.round((sample + 0.5) * MICROS_PER_SECOND / rate);
  }

  /** The length of one picture's array. */
  public int bytesPerPicture() {
    return 3 * width * height;
  }
}
