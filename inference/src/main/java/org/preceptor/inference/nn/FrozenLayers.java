package org.preceptor.inference.nn;

import java.util.Set;
import java.util.stream.Stream;

/** Makes the costly layers of a transformer that never learns. */
public interface FrozenLayers {
  /** Those that any other network has. */
  FrozenLayers EXACT = new FrozenLayers() {};

  /**
   * In int8 on an x86 processor, for which libtorch has the kernels, and otherwise exact. The
   * {@code keeper} frees what is made of the weights.
   */
  static FrozenLayers whereFaster(Parameters keeper) {
    boolean x86 = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));
    return x86 && Torch.isOnCpu() ? new OneDnnLayers(keeper) : EXACT;
  }

  /** Gives the outputs of these layers, side by side. */
  default Layer linear(Linear... exact) {
    return exact.length == 1
        ? exact[0]
        : input -> Tensors.concat(-1, Stream.of(exact).map(each -> each.apply(input)).toList());
  }

  /** Self-attention, from [batch, length, 3 × width]: queries, keys and values side by side. */
  default Layer attention(int heads) {
    return all -> {
      Tensor each = Heads.split(all, 3 * heads);
      return Heads.merge(
          Heads.attend(
              each.slice(1, 0, heads),
              each.slice(1, heads, 2 * heads),
              each.slice(1, 2 * heads, 3 * heads)));
    };
  }
}
