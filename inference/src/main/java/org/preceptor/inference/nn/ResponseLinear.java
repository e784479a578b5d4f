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
    String norm =
        Gradients.recording() || HalfPrecision.isOn() ? "spatial_norm" : "quick_spatial_norm";
    Tensor scales = scales(Operators.call(norm, maps));
    return linear.apply(Operators.call("scale_and_shift", maps, scales, shift));
  }

  private Tensor scales(Tensor norms) {
    return norms.dividedBy(norms.mean(-1).plus(EPSILON)).times(gain).plus(1);
  }
}
