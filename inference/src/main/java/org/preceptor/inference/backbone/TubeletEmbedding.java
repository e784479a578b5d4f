package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** ViViT's embedding: one linear map of each block of a few frames by a square of pixels. */
final class TubeletEmbedding implements Layer {
  private final Tensor weight;
  private final Tensor bias;

  /** The weight is laid out as that of PyTorch's {@code Conv3d}. */
  TubeletEmbedding(Parameters parameters, int width, int frames, int side) {
    this.weight = parameters.weight("weight", Init.FAN_IN, width, 3, frames, side, side);
    this.bias = parameters.weight("bias", Init.ZEROS, width);
  }

  /** From [pictures, height, width, 3] to [pictures / frames, patches, width]. */
  @Override
  public Tensor apply(Tensor pictures) {
    return embed(pictures, weight).plus(bias);
  }

  /** The same without a bias, for a kernel of [width, 3, frames, side, side]. */
  static Tensor embed(Tensor pictures, Tensor kernel) {
    int frames = kernel.size(2);
    int side = kernel.size(3);
    int rows = pictures.size(1) / side;
    int columns = pictures.size(2) / side;
    Tensor blocks =
        pictures
            .reshape(-1, frames, rows, side, columns, 3 * side)
            .permute(0, 2, 4, 1, 3, 5)
            .reshape(-1, rows * columns, frames * side * side * 3);
    return Linear.of(kernel.permute(0, 2, 3, 4, 1).reshape(kernel.size(0), -1)).apply(blocks);
  }
}
