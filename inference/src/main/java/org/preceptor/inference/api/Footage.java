package org.preceptor.inference.api;

import java.util.function.Consumer;

/** The pictures of one case. */
public interface Footage {
  /** Changes whenever the pictures do. Features are cached under it. */
  String fingerprint();

  /** The length of the case, which is above zero. */
  long durationMicros();

  /**
   * Hands over {@link Sampling#count} pictures in order, on the calling thread. Picture {@code i}
   * is the frame showing at {@code (i + 0.5) / rate} seconds (or the last frame), stretched to the
   * size asked for, as rows of red, green and blue bytes. The array may be reused between calls.
   */
  void sample(Sampling sampling, Consumer<byte[]> pictures);
}
