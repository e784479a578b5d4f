package org.preceptor.inference.nn;

import java.util.stream.Stream;

/**
 * Multiplies bytes by bytes, of which a processor does up to four for each float. That suits the
 * hundreds of tokens of a picture; {@link Int8Layers} suits the one token of a word.
 *
 * <p>Each token is rounded over its own range. So a ViT's few huge tokens coarsen no others, and a
 * picture's result does not depend on its batch.
 */
final class OneDnnLayers implements FrozenLayers {
  /**
   * A weight's steps on each side of zero. Processors without VNNI add two products in 16 bits, and
   * would silently clip more than 2 × 255 × 64.
   */
  private static final int WEIGHT_STEPS = 64;

  private final Parameters keeper;
  private int made;

  OneDnnLayers(Parameters keeper) {
    this.keeper = keeper;
  }

  @Override
  public Layer linear(Linear... exact) {
    try (Scope scope = Scope.open()) {
      Tensor weight = Tensors.concat(0, Stream.of(exact).map(Linear::weight).toList());
      Tensor steps = keep(Operators.call("int8_steps", weight, Operators.number(WEIGHT_STEPS)));
      Tensor whole = Operators.call("int8_rounded", weight, steps);
      Tensor packed = keep(Operators.call("int8_packed", whole));
      Tensor sums = keep(whole.sum(1).reshape(-1).times(steps));
      Tensor bias = keep(Tensors.concat(0, Stream.of(exact).map(Linear::bias).toList()));
      return input -> Operators.call("int8_product", input, packed, steps, sums, bias);
    }
  }

  /** The same sums. Libtorch's fused kernel is MKL's, which leaves half of an AMD core unused. */
  @Override
  public Layer attention(int heads) {
    return all -> Operators.call("attention_by_head", all, Operators.number(heads));
  }

  private Tensor keep(Tensor tensor) {
    return keeper.keep(Integer.toString(made++), tensor);
  }
}
