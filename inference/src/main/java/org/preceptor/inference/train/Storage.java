package org.preceptor.inference.train;

import java.nio.file.Path;
import java.util.function.Function;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Tensor;

/**
 * Where things lie on this machine.
 *
 * @param cache a folder for pictures and features, safe to delete between jobs
 * @param pretrained the folder that holds each set of downloaded weights
 */
public record Storage(Path cache, Function<Pretrained, Path> pretrained) {
  /** The features of the footage, from the cache if they are there. */
  public Tensor features(Footage footage, VideoEncoder encoder, Monitor monitor) {
    return new FeatureCache(cache).features(footage, encoder, monitor);
  }
}
