package org.preceptor.inference.api;

/** The pictures that an encoder needs. */
public record Sampling(Rate rate, int width, int height) {
  public Sampling {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("Cannot sample pictures of " + width + "x" + height);
    }
  }

  public Sampling(double perSecond, int width, int height) {
    this(new Rate(perSecond), width, height);
  }

  /** How many pictures cover a duration. */
  public int count(long durationMicros) {
    return rate.count(durationMicros);
  }

  /** The moment that a picture shows. */
  public long centreMicros(int picture) {
    return rate.centreMicros(picture);
  }

  /** The length of one picture's array. */
  public int pixels() {
    return width * height;
  }

  public int bytesPerPicture() {
    return 3 * width * height;
  }
}
