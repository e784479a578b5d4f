package org.preceptor.inference.backbone;

import java.util.Optional;

/** A model that may look at video. */
public interface Watcher {
  /** What it looks through, unless it works on imported features. */
  Optional<VideoEncoder> videoEncoder();
}
