package org.preceptor.inference.api;

/**
 * An amount of computing, in the three things that it can be bound by.
 *
 * @param calls operators run, whatever their size
 * @param flops in products of matrices and convolutions
 * @param values numbers written to memory
 */
public record Cost(double calls, double flops, double values) {
  public static final Cost NONE = new Cost(0, 0, 0);

  public Cost plus(Cost other) {
    return new Cost(calls + other.calls, flops + other.flops, values + other.values);
  }

  /** The same work done over and over. */
  public Cost times(double count) {
    return new Cost(calls * count, flops * count, values * count);
  }

  /** The same operators, on this many inputs at once. */
  public Cost batched(double size) {
    return new Cost(calls, flops * size, values * size);
  }

  /** A forward pass together with its backward pass, which does about twice as much. */
  public Cost trained() {
    return times(3);
  }
}
