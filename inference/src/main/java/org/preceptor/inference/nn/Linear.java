package org.preceptor.inference.nn;

import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import org.jspecify.annotations.Nullable;

/** An affine map over the last axis, with its weight stored as [outputs, inputs]. */
public final class Linear implements Layer {
  /** Below this many multiplications, setting a convolution up costs more than it saves. */
  private static final long LARGE_PRODUCT = 100_000_000;

  /** A convolution first rearranges the weights, which only so many rows repay. */
  private static final int MANY_ROWS = 256;

  private final Tensor weight;
  private final @Nullable PtNDArray bias;

  public Linear(Parameters parameters, int inputs, int outputs) {
    this(
        parameters.weight("weight", Init.FAN_IN, outputs, inputs),
        parameters.weight("bias", Init.ZEROS, outputs).array());
  }

  private Linear(Tensor weight, @Nullable PtNDArray bias) {
    this.weight = weight;
    this.bias = bias;
  }

  public static Linear withoutBias(Parameters parameters, int inputs, int outputs) {
    return of(parameters.weight("weight", Init.FAN_IN, outputs, inputs));
  }

  /** A map without bias that uses a weight declared elsewhere. */
  public static Linear of(Tensor weight) {
    return new Linear(weight, null);
  }

  Tensor weight() {
    return weight;
  }

  Tensor bias() {
    return bias == null ? Tensors.full(0, weight.size(0)) : new Tensor(bias);
  }

  @Override
  public Tensor apply(Tensor input) {
    if (HalfPrecision.isOn()) {
      Tensor product = Operators.call("half_linear", input, weight);
      return bias == null ? product : product.plus(new Tensor(bias));
    }
    long values = input.array().size();
    boolean large =
        values >= (long) MANY_ROWS * weight.size(1) && values * weight.size(0) >= LARGE_PRODUCT;
    return large && Torch.isOnCpu()
        ? asConvolution(input)
        : new Tensor(JniUtils.linear(input.array(), weight.array(), bias));
  }

  /**
   * The same sums. Libtorch gives convolutions to oneDNN and matrix products to MKL, which leaves
   * half of a recent AMD processor unused.
   */
  private Tensor asConvolution(Tensor input) {
    return bias == null
        ? Operators.call("pointwise", input, weight)
        : Operators.call("pointwise", input, weight, new Tensor(bias));
  }
}
