package org.preceptor.inference.backbone;

import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;

/** Turns each run of {@link #span} pictures into one feature vector. */
public interface VideoEncoder {
  /** The rate and size of the pictures that it needs. */
  Sampling sampling();

  /** How many pictures make one feature: 1 for a frame encoder, more for a clip encoder. */
  int span();

  /** The length of a feature. */
  int width();

  /** Changes whenever its features would, so that they can be cached under it. */
  String identity();

  /** From [count × span, height, width, 3] with values from 0 to 255, to [count, width]. */
  Tensor encode(Tensor pictures);
}
