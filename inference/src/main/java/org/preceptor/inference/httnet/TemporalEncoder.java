package org.preceptor.inference.httnet;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Gives each frame its context, which the paper leaves open: residual convolutions of three taps
 * whose spacing doubles at each layer. Halfway up, each frame is also told the time, and what has
 * been seen anywhere before and after it: a clip that is yet to come says much about the phase.
 */
final class TemporalEncoder {
  private final Dropout featureDropout;
  private final Dropout dropout;
  private final Linear input;
  private final List<Mlp> layers;
  private final Linear landmarks;
  private final Linear overview;
  private final LayerNorm norm;

  TemporalEncoder(Parameters parameters, int featureWidth, HttNet.Config config) {
    int width = config.width();
    this.featureDropout = new Dropout(config.featureDropout());
    this.dropout = new Dropout(config.dropout());
    this.input = new Linear(parameters.at("input"), featureWidth, width);
    this.layers =
        IntStream.range(0, config.depth())
            .mapToObj(layer -> new Mlp(parameters.at("layers", layer), 3 * width, width, width))
            .toList();
    this.landmarks = new Linear(parameters.at("landmarks"), width, width / 2);
    this.overview =
        new Linear(parameters.at("overview"), width / 2 * 2 + TemporalMask.CLOCK_WIDTH, width);
    this.norm = new LayerNorm(parameters.at("norm"), width);
  }

  /** From [T, features] to X, [T, d]. */
  Tensor apply(Tensor features, TemporalMask horizon) {
    Tensor frames = input.apply(featureDropout.apply(features));
    for (int layer = 0; layer < layers.size(); layer++) {
      if (layer == layers.size() / 2) {
        Tensor peaks = horizon.peaks(landmarks.apply(frames).sigmoid());
        Tensor whole = overview.apply(Tensors.concat(1, peaks, horizon.clock(frames.size(0))));
        frames = frames.plus(dropout.apply(whole));
      }
      frames =
          frames.plus(dropout.apply(layers.get(layer).apply(horizon.taps(frames, 1 << layer))));
    }
    return norm.apply(frames);
  }
}
