package org.preceptor.inference.nn;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.preceptor.inference.api.DeviceChoice;

/**
 * Marks tests that hold a network to what PyTorch computed on a CPU. They run on the device that
 * the property {@code preceptor.device} names, which {@code -Pcuda} sets, and fail without it.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Tag("any-device")
@ExtendWith(OnTestedDevice.Switch.class)
public @interface OnTestedDevice {
  /** The device is global, so it is put back for the tests that follow. */
  final class Switch implements BeforeEachCallback, AfterEachCallback {
    public static DeviceChoice device() {
      return DeviceChoice.parse(System.getProperty("preceptor.device", "cpu"));
    }

    @Override
    public void beforeEach(ExtensionContext context) {
      Torch.start(device(), 1);
    }

    @Override
    public void afterEach(ExtensionContext context) {
      Torch.start(DeviceChoice.parse("cpu"), 1);
    }
  }
}
