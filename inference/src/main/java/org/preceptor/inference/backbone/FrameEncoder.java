package org.preceptor.inference.backbone;

import java.util.function.Supplier;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Tensor;

/**
 * An image network applied to each picture alone.
 *
 * @param network from pictures that are normalised as for ImageNet, to features
 * @param weights names the network's present weights
 */
public record FrameEncoder(Layer network, int width, Sampling sampling, Supplier<String> weights)
    implements VideoEncoder {
  @Override
  public int span() {
    return 1;
  }

  @Override
  public String identity() {
    return weights.get();
  }

  @Override
  public Tensor encode(Tensor pictures) {
    return network.apply(ImageNet.normalise(pictures));
  }
}
