package org.preceptor.inference.backbone;

import java.util.List;
import org.preceptor.inference.nn.Convolution;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Embeds tubelets of 2 frames by 16 by 16 pixels. ViViT does so with one linear map, which needs
 * far more video than a project has. This is a small convolutional stem (Xiao et al., 2021) that is
 * shown motion directly.
 */
final class TubeletStem {
  static final int PATCH = 16;

  /** Brings differences in pixel values, which are mostly zero, to about unit size. */
  private static final double MOTION_SCALE = 1 / 24.0;

  private final int width;
  private final Convolution still;
  private final Convolution motion;
  private final Layer body;

  TubeletStem(Parameters parameters, int width) {
    int narrow = width / 4;
    this.width = width;
    this.still = Convolution.patches(parameters.at("still"), 3, narrow, 4);
    this.motion = Convolution.patches(parameters.at("motion"), 6, narrow, 4);
    this.body =
        Layer.sequence(
            List.of(
                Tensor::gelu,
                Convolution.halving(parameters.at("conv", 0), narrow, 2 * narrow),
                new LayerNorm(parameters.at("norm", 0), 2 * narrow),
                Tensor::gelu,
                Convolution.halving(parameters.at("conv", 1), 2 * narrow, width),
                new LayerNorm(parameters.at("norm", 1), width)));
  }

  /** From [clips × frames, height, width, 3] in 0 to 255, to [tubelets, patches, width]. */
  Tensor apply(Tensor pictures, int frames) {
    int clips = pictures.size(0) / frames;
    int rows = pictures.size(1);
    int columns = pictures.size(2);
    Tensor pairs = pictures.reshape(clips, frames / 2, 2, rows, columns, 3);
    Tensor first = pairs.slice(2, 0, 1);
    Tensor scene = first.mean(1);
    Tensor changes = Tensors.concat(-1, first.minus(scene), pairs.slice(2, 1, 2).minus(first));

    Tensor moving = motion.apply(changes.times(MOTION_SCALE).reshape(-1, rows, columns, 6));
    Tensor standing =
        still.apply(Normalisation.IMAGENET.normalise(scene.reshape(clips, rows, columns, 3)));
    Tensor both =
        moving
            .reshape(clips, frames / 2, -1)
            .plus(standing.reshape(clips, 1, -1))
            .reshape(moving.shape());
    return body.apply(both).reshape(clips * frames / 2, -1, width);
  }
}
