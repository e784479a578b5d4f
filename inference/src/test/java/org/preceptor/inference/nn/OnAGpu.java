package org.preceptor.inference.nn;

import ai.djl.pytorch.engine.PtDeviceType;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.preceptor.inference.api.DeviceChoice;

/**
 * Marks tests of what is done differently on a GPU. Unless {@code preceptor.device} names a real
 * one, the CPU poses as a card of 6 GB. That runs Java's side, and none of CUDA's kernels.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Tag("any-device")
@ExtendWith(OnAGpu.Card.class)
public @interface OnAGpu {
  final class Card implements BeforeEachCallback, AfterEachCallback {
    private static final DeviceChoice CPU = DeviceChoice.parse("cpu");
    private static final NvidiaDriver DRIVER =
        new NvidiaDriver(List.of(new NvidiaDriver.Gpu("posing CPU", 6_000_000_000L)), "");

    public static DeviceChoice device() {
      return isPosed() ? DeviceChoice.parse("cuda") : OnTestedDevice.Switch.device();
    }

    private static boolean isPosed() {
      return OnTestedDevice.Switch.device().equals(CPU);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
      if (isPosed()) {
        Torch.chooseAmong(new Hardware(true, () -> DRIVER, false, Torch::faultOn));
        PtDeviceType.pose(true);
      }
      Torch.start(device(), 1);
    }

    @Override
    public void afterEach(ExtensionContext context) {
      PtDeviceType.pose(false);
      Torch.chooseAmong(Hardware.here(Torch::faultOn));
      Torch.start(CPU, 1);
    }
  }
}
