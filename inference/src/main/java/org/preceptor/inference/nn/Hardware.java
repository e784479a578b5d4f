package org.preceptor.inference.nn;

import ai.djl.Device;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.RefusedException;

/**
 * What this machine can run on, and the one place where a device is chosen.
 *
 * @param cudaBuild whether the loaded libtorch was built with CUDA
 * @param driver asked only if CUDA might be used, since asking wakes a laptop's GPU
 * @param trial computes something on a device, and says what went wrong if anything did
 */
record Hardware(
    boolean cudaBuild,
    Supplier<NvidiaDriver> driver,
    boolean appleSilicon,
    Function<Device, Optional<String>> trial) {
  /** A device, with a sentence on why it is the one. A GPU's {@code memoryBytes} are its own. */
  record Selection(Device device, String name, String reason, OptionalLong memoryBytes) {}

  static Hardware here(Function<Device, Optional<String>> trial) {
    boolean appleSilicon =
        System.getProperty("os.name", "").startsWith("Mac")
            && "aarch64".equals(System.getProperty("os.arch"));
    return new Hardware(Libtorch.isCudaBuild(), NvidiaDriver::ask, appleSilicon, trial);
  }

  /** As {@link #select(DeviceChoice)}, but {@code auto} passes over a GPU that is too small. */
  Selection select(DeviceChoice choice, long bytesNeeded) {
    Selection chosen = select(choice);
    long bytes = chosen.memoryBytes().orElse(Long.MAX_VALUE);
    if (choice.kind() != DeviceChoice.Kind.AUTO || bytesNeeded <= bytes) {
      return chosen;
    }
    return cpu(
        "CUDA is not in use: the language model takes about %s, and the GPU has %s."
            .formatted(MemoryBudget.gigabytes(bytesNeeded), MemoryBudget.gigabytes(bytes)));
  }

  Selection select(DeviceChoice choice) {
    return switch (choice.kind()) {
      case AUTO -> cuda(0, why -> cpu("CUDA is not in use: " + why));
      case CPU -> cpu("CUDA is not in use: the CPU was asked for.");
      case CUDA ->
          cuda(
              choice.index(),
              why -> {
                throw new RefusedException("CUDA cannot be used: " + why);
              });
      case MPS -> mps();
    };
  }

  static Selection cpu(String reason) {
    return new Selection(Device.cpu(), "CPU", reason, OptionalLong.empty());
  }

  private Selection cuda(int index, Function<String, Selection> otherwise) {
    if (appleSilicon) {
      return otherwise.apply("this is a Mac. To try its own GPU, choose the device mps.");
    }
    NvidiaDriver found = driver.get();
    if (found.gpus().isEmpty()) {
      return otherwise.apply(found.problem());
    }
    if (index >= found.gpus().size()) {
      return otherwise.apply(
          "there is no cuda:%d. The last GPU here is cuda:%d."
              .formatted(index, found.gpus().size() - 1));
    }
    NvidiaDriver.Gpu gpu = found.gpus().get(index);
    if (!cudaBuild) {
      return otherwise.apply(
          "the %s has not been set up. Press Set up the GPU (preceptor gpu setup)."
              .formatted(gpu.name()));
    }
    Device device = Device.gpu(index);
    String reason =
        String.format(
            Locale.ROOT,
            "CUDA is in use, on the %s (%.0f GB).",
            gpu.name(),
            gpu.memoryBytes() / 1e9);
    return trial
        .apply(device)
        .map(
            fault -> otherwise.apply("a trial on the %s failed (%s).".formatted(gpu.name(), fault)))
        .orElse(new Selection(device, "CUDA:" + index, reason, OptionalLong.of(gpu.memoryBytes())));
  }

  private Selection mps() {
    Device device = Device.of("mps", -1);
    Optional<String> fault =
        appleSilicon
            ? trial.apply(device).map(what -> "a trial failed (" + what + ").")
            : Optional.of("it needs a Mac with Apple silicon.");
    if (fault.isPresent()) {
      throw new RefusedException("MPS cannot be used: " + fault.get());
    }
    return new Selection(
        device, "MPS", "CUDA is not in use: MPS was asked for.", OptionalLong.empty());
  }
}
