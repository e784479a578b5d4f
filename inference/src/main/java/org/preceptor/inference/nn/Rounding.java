package org.preceptor.inference.nn;

import java.util.Set;

/** How a frozen network runs its linear layers. */
public interface Rounding {
  /** Leaves them as they are. */
  Rounding NONE = exact -> exact;

  /**
   * Int8 on an x86 processor, for which libtorch has the kernels, and otherwise none. The {@code
   * keeper} frees what is made of the weights.
   */
  static Rounding whereFaster(Parameters keeper) {
    boolean x86 = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));
    return x86 && Torch.isOnCpu() ? new Int8Products(keeper) : NONE;
  }

  /** A layer that gives nearly the same sums, and through which no gradient need flow. */
  Layer of(Linear exact);
}
