package ai.djl.pytorch.engine;

import ai.djl.Device;
import java.util.Map;

/**
 * Takes the place of DJL's class of this name, which numbers devices for libtorch, so that the CPU
 * can pose as a GPU. Otherwise it answers as DJL's does.
 */
public final class PtDeviceType {
  private static final Map<String, Integer> NUMBERS = Map.of("cpu", 0, "gpu", 1, "mps", 13);
  private static final Map<Integer, String> NAMES = Map.of(0, "cpu", 1, "gpu", 13, "mps");

  private static volatile boolean posing;

  private PtDeviceType() {}

  /** While it poses, every tensor is in main memory and says that it is on a GPU. */
  public static void pose(boolean asGpu) {
    posing = asGpu;
  }

  public static int toDeviceType(Device device) {
    return posing ? 0 : NUMBERS.get(device.getDeviceType());
  }

  public static String fromDeviceType(int number) {
    return posing ? "gpu" : NAMES.get(number);
  }
}
