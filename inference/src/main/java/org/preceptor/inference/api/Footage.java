package org.preceptor.inference.api;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** The pictures of one case. */
public non-sealed interface Footage extends CaseInput {
  /** Changes whenever the pictures do. Features are cached under it. */
  String fingerprint();

  /** The fingerprint of the whole video, if this is only a part of one. */
  default String origin() {
    return fingerprint();
  }

  /** All that a cache derives from one video lies in one folder, to be removed together. */
  static Path folderIn(Path cache, String origin) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(origin.getBytes(StandardCharsets.UTF_8));
      return cache.resolve(HexFormat.of().formatHex(digest, 0, 12));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java runtime has SHA-256", e);
    }
  }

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
