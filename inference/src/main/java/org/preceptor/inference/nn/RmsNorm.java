package org.preceptor.inference.nn;

/** Root-mean-square normalisation over the last axis. */
public final class RmsNorm implements Layer {
  private final Tensor weight;
  private final double epsilon;

  public RmsNorm(Parameters parameters, int width, double epsilon) {
    this.weight = parameters.weight("weight", Init.ONES, width);
    this.epsilon = epsilon;
  }

  @Override
  public Tensor apply(Tensor input) {
    return Operators.call("rms_norm", input, weight, Operators.number(epsilon));
  }
}
