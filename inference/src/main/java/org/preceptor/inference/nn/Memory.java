package org.preceptor.inference.nn;

import java.util.OptionalLong;
import org.preceptor.inference.api.MemoryBudget;

/** The room that there is for tensors. */
public final class Memory {
  private Memory() {}

  /** Whether running out is an error that can be caught, rather than the end of the process. */
  public static boolean failsSafely() {
    return Torch.manager().getDevice().isGpu();
  }

  /** That of the device in use. Apple's GPUs share main memory. */
  public static MemoryBudget budget() {
    OptionalLong gpu = Torch.gpuMemory();
    return gpu.isPresent()
        ? new MemoryBudget("the GPU", gpu.getAsLong())
        : MemoryBudget.mainMemory();
  }
}
