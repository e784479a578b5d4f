package org.preceptor.inference.nn;

/** Root-mean-square normalisation over the last axis. */
public final class RmsNorm implements Layer {
  private final Tensor weight;
  private final double epsilon;

  public RmsNorm(Parameters parameters, int width, double epsilon) {
    this(parameters.weight("weight", Init.ONES, width), epsilon);
  }

  private RmsNorm(Tensor weight, double epsilon) {
    this.weight = weight;
    this.epsilon = epsilon;
  }

  /** For files that hold each scale less one, as Gemma's do. */
  public static Layer aroundOne(Parameters parameters, int width, double epsilon) {
    Tensor offset = parameters.weight("weight", Init.ZEROS, width);
    return input -> new RmsNorm(offset.plus(1), epsilon).apply(input);
  }

  @Override
  public Tensor apply(Tensor input) {
    return Operators.call("rms_norm", input, weight, Operators.number(epsilon));
  }
}
