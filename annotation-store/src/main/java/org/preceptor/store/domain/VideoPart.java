package org.preceptor.store.domain;

import java.nio.file.Path;
import org.preceptor.store.domain.timeline.Time;

/**
 * One video file of a case. It is never written to.
 *
 * @param path where it was last seen; the store hands out absolute paths
 * @param fingerprint identifies its content, whatever its name
 */
public record VideoPart(
    Path path, String fingerprint, Time duration, int frameCount, int width, int height) {
  public VideoPart {
    if (fingerprint.isBlank() || duration.equals(Time.ZERO)) {
      throw new IllegalArgumentException("A video needs a fingerprint and a duration");
    }
    if (frameCount < 1 || width < 1 || height < 1) {
      throw new IllegalArgumentException("A video needs at least one frame of one pixel");
    }
  }

  /** The same video in another place. */
  public VideoPart at(Path other) {
    return new VideoPart(other, fingerprint, duration, frameCount, width, height);
  }
}
