package org.preceptor.inference.nn;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.engine.StandardCapabilities;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.RefusedException;

/**
 * What the loaded libtorch can run on, and the one place where a device is chosen.
 *
 * @param cudaBuild whether the loaded libtorch was built with CUDA
 * @param gpus how many NVIDIA GPUs that build can see
 */
record Hardware(boolean cudaBuild, int gpus, boolean appleSilicon) {
  record Selection(Device device, String name, String reason) {}

  static Hardware seenBy(Engine engine) {
    boolean cudaBuild = engine.hasCapability(StandardCapabilities.CUDA);
    boolean appleSilicon =
        System.getProperty("os.name", "").startsWith("Mac")
            && "aarch64".equals(System.getProperty("os.arch"));
    return new Hardware(cudaBuild, cudaBuild ? engine.getGpuCount() : 0, appleSilicon);
  }

  Selection select(DeviceChoice choice) {
    return switch (choice.kind()) {
      case AUTO -> gpus > 0 ? cuda(0) : cpu("CUDA is not in use: " + whyNoCuda());
      case CPU -> cpu("CUDA is not in use: the CPU was asked for.");
      case CUDA -> cuda(choice.index());
      case MPS -> mps();
    };
  }

  private static Selection cpu(String reason) {
    return new Selection(Device.cpu(), "CPU", reason);
  }

  private Selection cuda(int index) {
    if (gpus == 0) {
      throw new RefusedException("CUDA cannot be used: " + whyNoCuda());
    }
    if (index >= gpus) {
      throw new RefusedException(
          "There is no cuda:%d. The last GPU here is cuda:%d.".formatted(index, gpus - 1));
    }
    return new Selection(Device.gpu(index), "CUDA:" + index, "CUDA is in use.");
  }

  private Selection mps() {
    if (!appleSilicon) {
      throw new RefusedException("MPS cannot be used: it needs a Mac with Apple silicon.");
    }
    return new Selection(Device.of("mps", -1), "MPS", "CUDA is not in use: MPS was asked for.");
  }

  private String whyNoCuda() {
    return cudaBuild
        ? "libtorch found no NVIDIA GPU with a working driver."
        : "the libtorch that is loaded was built for the CPU only.";
  }
}
