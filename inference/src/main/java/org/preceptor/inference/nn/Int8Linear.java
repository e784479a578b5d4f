package org.preceptor.inference.nn;

import java.util.ArrayList;
import java.util.List;

/**
 * A linear layer that keeps a byte for each weight, and a scale for each output. Writing a token
 * reads every weight once, so its speed is that of the memory. No gradient flows through it.
 */
public final class Int8Linear implements Layer {
  /** Libtorch's kernel reads whole vectors of inputs, and checks nothing. */
  private static final int VECTOR = 16;

  /** Bounds the scratch memory, since a vocabulary's matrix can take gigabytes. */
  private static final int ROWS_AT_ONCE = 256;

  private final Tensor codes;
  private final Tensor scales;

  private Int8Linear(Tensor codes, Tensor scales) {
    this.codes = codes;
    this.scales = scales;
  }

  /** Whether the device in use has the kernel. */
  public static boolean isAvailable() {
    return Torch.isOnCpu();
  }

  /**
   * Rounds a weight of [outputs, inputs], unless its shape does not suit the kernel.
   *
   * @param keeper frees what the layer holds
   */
  public static Layer of(Parameters keeper, Tensor weight) {
    if (weight.size(1) % VECTOR != 0) {
      return Linear.of(keeper.keep("weight", weight.copy()));
    }
    try (Scope scope = Scope.open()) {
      List<Tensor> codes = new ArrayList<>();
      List<Tensor> scales = new ArrayList<>();
      for (int first = 0; first < weight.size(0); first += ROWS_AT_ONCE) {
        Tensor rows = weight.slice(0, first, first + ROWS_AT_ONCE);
        Tensor steps = Operators.call("int8_scales", rows);
        scales.add(steps);
        codes.add(Operators.call("int8_codes", rows, steps));
      }
      return new Int8Linear(
          keeper.keep("codes", Tensors.concat(0, codes)),
          keeper.keep("scales", Tensors.concat(0, scales)));
    }
  }

  @Override
  public Tensor apply(Tensor input) {
    return Operators.call("int8_linear", input, codes, scales);
  }
}
