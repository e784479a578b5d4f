package org.preceptor.inference.nn;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What NVIDIA's driver says of the GPUs. DJL asks the CUDA toolkit instead, and so sees no GPU on a
 * machine that has only the driver.
 *
 * @param problem why there is no GPU, as the end of a sentence; empty if there is one
 */
record NvidiaDriver(List<Gpu> gpus, String problem) {
  private static final int SUCCESS = 0;
  private static final int NO_DEVICE = 100;

  /** As the driver numbers versions: 12.0, with which the libraries of any CUDA 12 run. */
  private static final int OLDEST_CUDA = 12_000;

  private static final int LONGEST_NAME = 256;

  record Gpu(String name, long memoryBytes) {}

  /** The driver's C functions, which return an error code and answer through their arrays. */
  interface Functions extends Library {
    int cuInit(int flags);

    int cuDriverGetVersion(int[] version);

    int cuDeviceGetCount(int[] count);

    int cuDeviceGet(int[] device, int ordinal);

    int cuDeviceGetName(byte[] name, int length, int device);

    int cuDeviceTotalMem_v2(long[] bytes, int device);
  }

  static NvidiaDriver ask() {
    return load().map(NvidiaDriver::ask).orElse(without("no NVIDIA driver is installed."));
  }

  /** Finding that out does not start the driver. */
  static boolean isInstalled() {
    return load().isPresent();
  }

  private static Optional<Functions> load() {
    try {
      return Optional.of(
          Native.load(Platform.isWindows() ? "nvcuda" : "libcuda.so.1", Functions.class));
    } catch (UnsatisfiedLinkError absent) {
      return Optional.empty();
    }
  }

  static NvidiaDriver ask(Functions driver) {
    int[] version = {0};
    if (driver.cuDriverGetVersion(version) == SUCCESS && version[0] < OLDEST_CUDA) {
      return without(
          "the NVIDIA driver is for CUDA %d.%d, and 12 is needed. Update the driver."
              .formatted(version[0] / 1000, version[0] % 1000 / 10));
    }
    int[] count = {0};
    int started = driver.cuInit(0);
    int status = started == SUCCESS ? driver.cuDeviceGetCount(count) : started;
    if (status != SUCCESS && status != NO_DEVICE) {
      return without(
          "the NVIDIA driver did not start (CUDA error %d). If it was just updated, restart the computer."
              .formatted(status));
    }
    if (count[0] == 0) {
      return without("the NVIDIA driver finds no GPU, or CUDA_VISIBLE_DEVICES hides them.");
    }
    return new NvidiaDriver(
        IntStream.range(0, count[0]).mapToObj(index -> gpu(driver, index)).toList(), "");
  }

  static NvidiaDriver without(String problem) {
    return new NvidiaDriver(List.of(), problem);
  }

  private static Gpu gpu(Functions driver, int ordinal) {
    int[] device = {0};
    byte[] name = new byte[LONGEST_NAME];
    long[] memory = {0};
    driver.cuDeviceGet(device, ordinal);
    driver.cuDeviceGetName(name, name.length, device[0]);
    driver.cuDeviceTotalMem_v2(memory, device[0]);
    return new Gpu(new String(name, StandardCharsets.UTF_8).trim(), memory[0]);
  }
}
