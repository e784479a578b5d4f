package org.preceptor.inference.nn;

import java.util.Arrays;

/** How a fresh weight gets its first values. */
@FunctionalInterface
public interface Init {
  Init ZEROS = constant(0);
  Init ONES = constant(1);

  /** PyTorch's default for linear and convolutional weights, whose first axis is the output. */
  Init FAN_IN =
      shape -> {
        int inputs = Arrays.stream(shape).skip(1).reduce(1, Math::multiplyExact);
        return Tensors.uniform(1 / Math.sqrt(inputs), shape);
      };

  /** Makes a new tensor of the given shape. */
  Tensor make(int[] shape);

  static Init constant(double value) {
    return shape -> Tensors.full(value, shape);
  }

  static Init normal(double deviation) {
    return shape -> Tensors.normal(deviation, shape);
  }
}
