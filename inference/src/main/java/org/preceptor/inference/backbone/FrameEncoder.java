package org.preceptor.inference.backbone;

import java.util.function.Supplier;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;

/**
 * An image network applied to each picture alone.
 *
 * @param weights names the network's present weights
 */
public record FrameEncoder(PictureNetwork network, Sampling sampling, Supplier<String> weights)
    implements VideoEncoder {
  @Override
  public int span() {
    return 1;
  }

  @Override
  public int width() {
    return network.featureWidth();
  }

  @Override
  public String identity() {
    return weights.get();
  }

  @Override
  public Tensor encode(Tensor pictures) {
    return network.apply(Normalisation.IMAGENET.normalise(pictures));
  }
}
