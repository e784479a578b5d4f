package org.preceptor.inference.httnet;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.inference.nn.Dropout;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Gives each frame its context, with residual convolutions of three taps whose spacing doubles at
 * each layer. The paper leaves this part open. From [T, features] to X, [T, d].
 */
final class TemporalEncoder implements Layer {
  private final Layer layers;

  TemporalEncoder(Parameters parameters, int featureWidth, HttNet.Config config) {
    int width = config.width();
    Layer dropout = new Dropout(config.dropout());
    Layer input = new Linear(parameters.at("input"), featureWidth, width);
    List<Layer> steps = new ArrayList<>();
    steps.add(features -> input.apply(dropout.apply(features)));
    for (int layer = 0; layer < config.depth(); layer++) {
      Mlp mix = new Mlp(parameters.at("layers", layer), 3 * width, width, width);
      int spacing = 1 << layer;
      steps.add(frames -> frames.plus(dropout.apply(mix.apply(taps(frames, spacing)))));
    }
    steps.add(new LayerNorm(parameters.at("norm"), width));
    this.layers = Layer.sequence(steps);
  }

  /** Each row beside those {@code spacing} before and after it, with zeros beyond the ends. */
  static Tensor taps(Tensor rows, int spacing) {
    int length = rows.size(0);
    int reach = Math.min(spacing, length);
    Tensor nothing = Tensors.full(0, reach, rows.size(1));
    Tensor padded = Tensors.concat(0, nothing, rows, nothing);
    return Tensors.concat(
        1, padded.slice(0, 0, length), rows, padded.slice(0, 2 * reach, 2 * reach + length));
  }

  @Override
  public Tensor apply(Tensor features) {
    return layers.apply(features);
  }
}
