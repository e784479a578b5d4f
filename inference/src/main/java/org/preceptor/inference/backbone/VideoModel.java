package org.preceptor.inference.backbone;

import java.util.Optional;

/** A model that may look at video. */
public interface VideoModel {
  /** What it looks through, unless it works on imported features. */
  Optional<VideoEncoder> videoEncoder();
}
