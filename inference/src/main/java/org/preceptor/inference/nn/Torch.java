package org.preceptor.inference.nn;

import ai.djl.Device;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.jni.JniUtils;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.DeviceReport;

/**
 * The process's libtorch. Its threads and random generator are global, and so is the device on
 * which tensors are made: the CPU until {@link #start} chooses.
 */
public final class Torch {
  private static final ai.djl.engine.Engine ENGINE = load();
  private static final PtNDManager HOST = (PtNDManager) ENGINE.newBaseManager(Device.cpu());
  private static volatile PtNDManager current = HOST;

  private Torch() {}

  private static ai.djl.engine.Engine load() {
    Offline.enforce();
    return ai.djl.engine.Engine.getEngine("PyTorch");
  }

  /** Chooses the device for every tensor made from now on, or refuses the choice. */
  public static DeviceReport start(DeviceChoice choice, int threads) {
    Hardware hardware = Hardware.seenBy(ENGINE);
    Hardware.Selection selection = hardware.select(choice);
    JniUtils.setNumThreads(threads);
    current = (PtNDManager) ENGINE.newBaseManager(selection.device());
    return new DeviceReport(selection.name(), threads, selection.reason(), ENGINE.getVersion());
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

  static PtNDManager manager() {
    return current;
  }

  /** Makes tensors in main memory, whatever the device. */
  static PtNDManager host() {
    return HOST;
  }
}
