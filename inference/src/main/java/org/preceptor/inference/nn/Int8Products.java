package org.preceptor.inference.nn;

/**
 * Multiplies bytes by bytes, of which a processor does up to four for each float. That suits the
 * hundreds of tokens of a picture; {@link Int8Layers} suits the one token of a word.
 *
 * <p>Each token is rounded over its own range. So a ViT's few huge tokens coarsen no others, and a
 * picture's result does not depend on its batch.
 */
final class Int8Products implements Rounding {
  /**
   * A weight's steps on each side of zero. Processors without VNNI add two products in 16 bits, and
   * would silently clip more than 2 × 255 × 64.
   */
  private static final int WEIGHT_STEPS = 64;

  private final Parameters keeper;
  private int made;

  Int8Products(Parameters keeper) {
    this.keeper = keeper;
  }

  @Override
  public Layer of(Linear exact) {
    try (Scope scope = Scope.open()) {
      Tensor weight = exact.weight();
      Tensor steps = keep(Operators.call("int8_steps", weight, Operators.number(WEIGHT_STEPS)));
      Tensor whole = Operators.call("int8_rounded", weight, steps);
      Tensor packed = keep(Operators.call("int8_packed", whole));
      Tensor sums = keep(whole.sum(1).reshape(-1).times(steps));
      Tensor bias = keep(exact.bias().copy());
      return input -> Operators.call("int8_product", input, packed, steps, sums, bias);
    }
  }

  private Tensor keep(Tensor tensor) {
    return keeper.keep(Integer.toString(made++), tensor);
  }
}
