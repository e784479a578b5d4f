package org.preceptor.inference.nn;

/** Scaled dot-product attention, on tensors of [batch, heads, length, head width]. */
public final class Heads {
  /** The bias that leaves a key with no attention at all. */
  public static final float HIDDEN = -1e9f;

  private Heads() {}

  /** From [batch, length, width]. */
  public static Tensor split(Tensor tokens, int heads) {
    return tokens.reshape(tokens.size(0), tokens.size(1), heads, -1).transpose(1, 2);
  }

  /** Back to [batch, length, width]. */
  public static Tensor merge(Tensor heads) {
    return heads.transpose(1, 2).reshape(heads.size(0), heads.size(2), -1);
  }

  /** Every query sees every key. There may be fewer key heads, each shared by several queries'. */
  public static Tensor attend(Tensor queries, Tensor keys, Tensor values) {
    return Operators.call(
        HalfPrecision.isOn() ? "half_attention" : "attention", queries, keys, values);
  }

  /** Adds {@code bias} to the scores before the softmax; {@link #HIDDEN} there hides a key. */
  public static Tensor attend(Tensor queries, Tensor keys, Tensor values, Tensor bias) {
    return Operators.call("biased_attention", queries, keys, values, bias);
  }

  /** Query {@code i} sees keys 0 to {@code i}. */
  public static Tensor attendCausally(Tensor queries, Tensor keys, Tensor values) {
    return Operators.call("causal_attention", queries, keys, values);
  }

  /**
   * Turns each value of a head's first half with its partner in the second, by the given angles.
   */
  public static Tensor rotate(Tensor heads, Tensor cosines, Tensor signedSines) {
    return Operators.call("rotate", heads, cosines, signedSines);
  }
}
