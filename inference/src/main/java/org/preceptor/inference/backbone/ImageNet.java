package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** The colour statistics that pretrained image networks expect. */
final class ImageNet {
  private ImageNet() {}

  /** From [..., 3] with values from 0 to 255. */
  static Tensor normalise(Tensor pictures) {
    Tensor mean = Tensors.of(new float[] {0.485f, 0.456f, 0.406f}, 3).times(255);
    Tensor deviation = Tensors.of(new float[] {0.229f, 0.224f, 0.225f}, 3).times(255);
    return pictures.minus(mean).dividedBy(deviation);
  }
}
