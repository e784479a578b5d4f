package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Sampler;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Loaded;

/** A frame a second to features, through the cache: THREADS WEIGHTS VIDEO WIDTH HEIGHT CACHE. */
public final class Analyze {
  private Analyze() {}

  public static void main(String[] arguments) {
    Torch.start(DeviceChoice.parse("cpu"), Integer.parseInt(arguments[0]));
    Path weights = Path.of(arguments[1]);
    Sampling sampling =
        new Sampling(1, Integer.parseInt(arguments[3]), Integer.parseInt(arguments[4]));
    try (Scope scope = Scope.open();
        Loaded<ConvNeXtV2> model =
            Loaded.from(weights, all -> new ConvNeXtV2(all, ConvNeXtV2.layoutIn(weights)))) {
      long start = System.nanoTime();
      Tensor features =
          new FeatureCache(Path.of(arguments[5]))
              .features(
                  new Sampler(Recording.open(List.of(Path.of(arguments[2])))),
                  new FrameEncoder(model.network(), sampling, () -> Digest.of(model.parameters())),
                  (activity, fraction) -> {});
      Measurements.print(
          Map.of(
              "seconds", (System.nanoTime() - start) / 1e9, "features", (double) features.size(0)));
    }
  }
}
