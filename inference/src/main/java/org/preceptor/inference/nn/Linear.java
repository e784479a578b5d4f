package org.preceptor.inference.nn;

import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import org.jspecify.annotations.Nullable;

/** An affine map over the last axis, with its weight stored as [outputs, inputs]. */
public final class Linear implements Layer {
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

  @Override
  public Tensor apply(Tensor input) {
    if (HalfPrecision.isOn()) {
      Tensor product = Operators.call("half_linear", input, weight);
      return bias == null ? product : product.plus(new Tensor(bias));
    }
    return new Tensor(JniUtils.linear(input.array(), weight.array(), bias));
  }

  int outputs() {
    return weight.size(0);
  }

  /**
   * As {@code apply(maps × scales + shift)}, but by changing the weights for each picture, which
   * spares a pass over the maps.
   */
  Tensor folded(Tensor maps, Tensor scales, Tensor shift) {
    return Operators.call("linear_by_picture", maps, weight.times(scales), apply(shift));
  }
}
