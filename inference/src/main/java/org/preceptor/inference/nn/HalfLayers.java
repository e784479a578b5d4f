package org.preceptor.inference.nn;

/** Makes linear layers that keep 16-bit weights, and take and give 32-bit values. */
final class HalfLayers implements CompactLayers {
  private final Parameters keeper;
  private int made;

  HalfLayers(Parameters keeper) {
    this.keeper = keeper;
  }

  @Override
  public Layer of(Tensor weight, Tensor bias) {
    Parameters own = keeper.at(Integer.toString(made++));
    Tensor rounded = own.keep("weight", Operators.call("half", weight));
    Tensor shift = own.keep("bias", bias.copy());
    return input -> Operators.call("scaled_half_linear", input, rounded, shift);
  }
}
