package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Tensor;

/** A network from normalised pictures, [batch, height, width, 3], to features, [batch, width]. */
public interface PictureNetwork extends Layer {
  /** The length of a feature. */
  int featureWidth();

  /** What each part of the picture adds to the feature, as [batch, rows, columns, width]. */
  Tensor contributions(Tensor pictures);
}
