package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.DeviceChoice;

class HardwareTest {
  private static final Hardware CPU_BUILD = new Hardware(false, 0, false);
  private static final Hardware NO_DRIVER = new Hardware(true, 0, false);
  private static final Hardware TWO_GPUS = new Hardware(true, 2, false);

  @Test
  void autoTakesAGpuWhenThereIsOneAndOtherwiseSaysWhyNot() {
    assertThat(TWO_GPUS.select(DeviceChoice.AUTO).name()).isEqualTo("CUDA:0");
    assertThat(CPU_BUILD.select(DeviceChoice.AUTO).name()).isEqualTo("CPU");
    assertThat(CPU_BUILD.select(DeviceChoice.AUTO).reason()).contains("built for the CPU only");
    assertThat(NO_DRIVER.select(DeviceChoice.AUTO).reason()).contains("no NVIDIA GPU");
  }

  @Test
  void aNamedDeviceIsUsedOrRefusedButNeverReplaced() {
    assertThat(TWO_GPUS.select(DeviceChoice.parse(" CUDA:1")).name()).isEqualTo("CUDA:1");
    assertThat(TWO_GPUS.select(DeviceChoice.parse("cpu")).name()).isEqualTo("CPU");
    assertThatThrownBy(() -> TWO_GPUS.select(DeviceChoice.parse("cuda:2")))
        .hasMessage("There is no cuda:2. The last GPU here is cuda:1.");
    assertThatThrownBy(() -> CPU_BUILD.select(DeviceChoice.parse("cuda")))
        .hasMessageStartingWith("CUDA cannot be used");
    assertThatThrownBy(() -> CPU_BUILD.select(DeviceChoice.parse("mps")))
        .hasMessageStartingWith("MPS cannot be used");
    assertThatThrownBy(() -> DeviceChoice.parse("gpu")).hasMessageContaining("not a device");
  }

  @Test
  void loadingLibtorchPutsDjlOffline() {
    Torch.seed(0);

    assertThat(ai.djl.util.Utils.isOfflineMode()).isTrue();
    assertThat(System.getProperty("OPT_OUT_TRACKING")).isEqualTo("true");
  }
}
