package org.preceptor.inference.nn;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.jni.JniUtils;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;

/**
 * The process's libtorch. Its threads and random generator are global, and so is the device on
 * which tensors are made: the CPU until {@link #start} chooses.
 */
public final class Torch {
  private static final ai.djl.engine.Engine ENGINE = Libtorch.load();
  private static final PtNDManager HOST = (PtNDManager) ENGINE.newBaseManager(Device.cpu());
  private static volatile PtNDManager current = HOST;

  private static volatile OptionalLong gpuMemory = OptionalLong.empty();

  private static volatile Hardware hardware = Hardware.here(Torch::faultOn);

  private Torch() {}

  /** Chooses the device for every tensor made from now on, or refuses the choice. */
  public static DeviceReport start(DeviceChoice choice, int threads) {
    return start(choice, threads, 0);
  }

  /** The same, for work whose language model would take {@code gpuBytes} on a GPU. */
  public static DeviceReport start(DeviceChoice choice, int threads, long gpuBytes) {
    Hardware.Selection selection = hardware.select(choice, gpuBytes);
    gpuMemory = selection.memoryBytes();
    useThreads(threads);
    current = (PtNDManager) ENGINE.newBaseManager(selection.device());
    return new DeviceReport(selection.name(), threads, selection.reason(), ENGINE.getVersion());
  }

  /** Whether tensors are made in main memory, and not on a GPU. */
  public static boolean isOnCpu() {
    return current.getDevice().equals(HOST.getDevice());
  }

  /** How many CPU threads the work may use. */
  public static int threads() {
    return JniUtils.getNumThreads();
  }

  /** Seeds the generator behind initial weights, noise and dropout. */
  public static void seed(long seed) {
    host(); // Loads libtorch before the native call.
    JniUtils.setSeed(seed);
  }

  /** Holds for this thread, and for those that have yet to use libtorch. */
  static void useThreads(int count) {
    JniUtils.setNumThreads(count);
  }

  /** For tests, in which the CPU poses as a GPU. */
  static void chooseAmong(Hardware devices) {
    hardware = devices;
  }

  /** All the memory of the NVIDIA GPU in use, if one is. */
  static OptionalLong gpuMemory() {
    return gpuMemory;
  }

  /** A GPU can be present and yet too old for the build, or full. Only using it shows that. */
  static Optional<String> faultOn(Device device) {
    try (PtNDManager manager = (PtNDManager) ENGINE.newBaseManager(device);
        Scope scope = Scope.open()) {
      NDArray twos = manager.full(Tensors.shape(4, 4), 2f);
      return twos.matMul(twos).sum().getFloat() == 256
          ? Optional.empty()
          : Optional.of("a sum came out wrong");
    } catch (RuntimeException e) {
      return Optional.of(
          Objects.toString(e.getMessage()).lines().findFirst().orElse("no reason was given"));
    }
  }

  static PtNDManager manager() {
    return current;
  }

  /** Makes tensors in main memory, whatever the device. */
  static PtNDManager host() {
    return HOST;
  }
}
