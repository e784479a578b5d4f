package org.preceptor.inference.nn;

import org.preceptor.inference.api.MemoryBudget;

/** Makes linear layers that hold their weights in fewer than 32 bits, and never learn. */
public interface CompactLayers {
  /** Rounds a weight of [outputs, inputs]. The bias stays exact. */
  Layer of(Tensor weight, Tensor bias);

  /** Int8 on the CPU, and 16-bit floats on a GPU. The {@code keeper} frees what they hold. */
  static CompactLayers forDevice(Parameters keeper) {
    return Int8Layers.areAvailable() ? new Int8Layers(keeper) : new HalfLayers(keeper);
  }

  /** How the device in use holds a language model that only drafts. */
  static MemoryBudget.Use drafting() {
    if (Int8Layers.areAvailable()) {
      return MemoryBudget.Use.COMPACT_DRAFTING;
    }
    return Torch.gpuMemory().isPresent()
        ? MemoryBudget.Use.HALF_DRAFTING
        : MemoryBudget.Use.DRAFTING;
  }
}
