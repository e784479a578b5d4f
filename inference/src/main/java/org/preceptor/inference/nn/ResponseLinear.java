package org.preceptor.inference.nn;

/**
 * Global response normalisation, x + γ·x·N(x) + β (Woo et al., 2023), and then a linear layer, over
 * [batch, height, width, channels].
 */
public final class ResponseLinear implements Layer {
  private static final double EPSILON = 1e-6;

  private final Tensor gain;
  private final Tensor shift;
  private final Linear linear;

  public ResponseLinear(Parameters norm, Parameters projection, int inputs, int outputs) {
    this.gain = norm.weight("weight", Init.ZEROS, inputs);
    this.shift = norm.weight("bias", Init.ZEROS, inputs);
    this.linear = new Linear(projection, inputs, outputs);
  }

  @Override
  public Tensor apply(Tensor maps) {
    // The quick norm has no gradient where a channel is silent, so training takes the slow one.
    if (Gradients.recording() || HalfPrecision.isOn()) {
      return literally(maps, Operators.call("spatial_norm", maps));
    }
    Tensor norms = Scope.tidy(() -> Operators.call("quick_spatial_norm", maps));
    boolean mapsOutweighWeights = maps.size(1) * maps.size(2) > linear.outputs();
    return mapsOutweighWeights ? linear.folded(maps, scales(norms), shift) : literally(maps, norms);
  }

  private Tensor literally(Tensor maps, Tensor norms) {
    return linear.apply(Operators.call("scale_and_shift", maps, scales(norms), shift));
  }

  private Tensor scales(Tensor norms) {
    return norms.dividedBy(norms.mean(-1).plus(EPSILON)).times(gain).plus(1);
  }
}
