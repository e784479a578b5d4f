package org.preceptor.inference.train;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.FrameCache;
import org.preceptor.inference.backbone.VideoEncoder;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;

/**
 * Where things lie on this machine.
 *
 * @param cache a folder for pictures and features, safe to delete between jobs
 * @param pretrained the folder that holds each set of downloaded weights
 */
public record Storage(Path cache, Function<Pretrained, Path> pretrained) {
  /** Puts the videos' features into the cache. */
  public void keepFeatures(List<Footage> videos, VideoEncoder encoder, Monitor monitor) {
    for (int index = 0; index < videos.size(); index++) {
      try (Scope scope = Scope.open()) {
        features(videos.get(index), encoder, monitor.share(index, videos.size()));
      }
    }
  }

  /** Puts the videos' pictures into the cache. */
  public void keepPictures(List<Footage> videos, Sampling sampling, Monitor monitor) {
    for (int index = 0; index < videos.size(); index++) {
      FrameCache.of(videos.get(index), sampling, cache, monitor.share(index, videos.size()));
    }
  }

  /** The features of the footage, from the cache if they are there. */
  public Tensor features(Footage footage, VideoEncoder encoder, Monitor monitor) {
    return new FeatureCache(cache).features(footage, encoder, monitor);
  }
}
