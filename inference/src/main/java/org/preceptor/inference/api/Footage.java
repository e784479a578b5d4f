package org.preceptor.inference.api;

import java.util.List;
import java.util.function.Consumer;

/** The pictures of one case. */
public non-sealed interface Footage extends CaseInput {
  /** Changes whenever the pictures do. Features are cached under it. */
  String fingerprint();

  /**
   * Hands over {@link Sampling#count} pictures in order, on the calling thread. Picture {@code i}
   * is the frame showing at {@code (i + 0.5) / rate} seconds (or the last frame), stretched to the
   * size asked for, as rows of red, green and blue bytes. The array may be reused between calls.
   */
  default void sample(Sampling sampling, Consumer<byte[]> pictures) {
    window(sampling, 0, sampling.count(durationMicros()), pictures);
  }

  /** One who takes the pictures of a sampling. */
  record Viewer(Sampling sampling, Consumer<byte[]> pictures) {}

  /** Samples for several viewers. A video is decoded once for all of them, and they take turns. */
  default void sample(List<Viewer> viewers) {
    viewers.forEach(viewer -> sample(viewer.sampling(), viewer.pictures()));
  }

  /**
   * Hands over {@code count} of those pictures from the {@code first}, reading no more than it
   * must. Past the end, the last repeats. Several threads may each ask for a window at once.
   */
  void window(Sampling sampling, int first, int count, Consumer<byte[]> pictures);
}
