package org.preceptor.inference.nn;

import ai.djl.pytorch.jni.JniUtils;

/** Layer normalisation over the last axis. */
public final class LayerNorm implements Layer {
  private final Tensor weight;
  private final Tensor bias;
  private final double epsilon;

  /** With PyTorch's default epsilon. */
  public LayerNorm(Parameters parameters, int width) {
    this(parameters, width, 1e-5);
  }

  public LayerNorm(Parameters parameters, int width, double epsilon) {
    this.weight = parameters.weight("weight", Init.ONES, width);
    this.bias = parameters.weight("bias", Init.ZEROS, width);
    this.epsilon = epsilon;
  }

  @Override
  public Tensor apply(Tensor input) {
    return new Tensor(
        JniUtils.layerNorm(
            input.array(), weight.array().getShape(), weight.array(), bias.array(), epsilon));
  }
}
