package org.preceptor.inference.backbone;

import java.nio.file.Path;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;

/** Image networks as clip encoders: the mean feature of a picture a second. They see no motion. */
final class PooledFrames {
  private static final int FRAMES = 4;

  /** A picture is this many patches across and down, which is the shape of most surgical video. */
  private static final int COLUMNS = 16;

  private static final int ROWS = 9;

  private PooledFrames() {}

  static ClipNetwork dinov2(Parameters parameters, EncoderConfig sizes, Path folder) {
    Dinov2.Config config = ModelJson.read(sizes.file(), Dinov2.Config.class);
    Dinov2 network = new Dinov2(parameters, config);
    return pooled(network, network.featureWidth(), config.patchSize(), folder);
  }

  static ClipNetwork dinov3(Parameters parameters, EncoderConfig sizes, Path folder) {
    Dinov3 network = new Dinov3(parameters, sizes);
    return pooled(network, network.featureWidth(), network.patchSize(), folder);
  }

  private static ClipNetwork pooled(Layer network, int width, int patch, Path folder) {
    Normalisation colours = Normalisation.of(folder, Normalisation.IMAGENET);
    return new ClipNetwork(
        ClipNetwork.spread(FRAMES, COLUMNS * patch, ROWS * patch),
        FRAMES,
        width,
        pictures ->
            network
                .apply(colours.normalise(pictures))
                .reshape(-1, FRAMES, width)
                .mean(1)
                .reshape(-1, width));
  }
}
