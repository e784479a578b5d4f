package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Tensor;

/** An image network that describes each patch of a picture. */
interface PatchNetwork {
  /** The side of a patch, in pixels. */
  int patchSize();

  /** The length of a patch's feature. */
  int tokenWidth();

  /** From normalised [batch, height, width, 3] to [batch, patches, token width], row by row. */
  Tensor patchTokens(Tensor pictures);
}
