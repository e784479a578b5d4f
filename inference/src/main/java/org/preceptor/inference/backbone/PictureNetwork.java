package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Layer;

/** A network from normalised pictures, [batch, height, width, 3], to features, [batch, width]. */
public interface PictureNetwork extends Layer {
  /** The length of a feature. */
  int featureWidth();
}
