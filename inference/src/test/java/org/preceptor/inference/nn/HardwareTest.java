package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.djl.Device;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.RefusedException;

class HardwareTest {
  private static final DeviceChoice CUDA = DeviceChoice.parse("cuda");
  private static final DeviceChoice MPS = DeviceChoice.parse("mps");
  private static final Driver TWO_GPUS = new Driver(12_080, 0, 2);

  @Test
  void autoTakesTheFirstGpuAndANamedDeviceIsTheOneUsed() {
    Hardware hardware = pc(true, TWO_GPUS, Optional.empty());

    assertThat(hardware.select(DeviceChoice.AUTO))
        .isEqualTo(
            new Hardware.Selection(
                Device.gpu(0),
                "CUDA:0",
                "CUDA is in use, on the Card 0 (8 GB).",
                OptionalLong.of(8_000_000_000L)));
    assertThat(hardware.select(DeviceChoice.parse(" CUDA:1")).reason()).contains("Card 1");
    assertThat(hardware.select(DeviceChoice.parse("cpu")).name()).isEqualTo("CPU");
    assertThatThrownBy(() -> hardware.select(DeviceChoice.parse("cuda:2")))
        .hasMessage("CUDA cannot be used: there is no cuda:2. The last GPU here is cuda:1.");
    assertThatThrownBy(() -> DeviceChoice.parse("gpu")).hasMessageContaining("not a device");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | 11040 | 0   | 1 |           | the NVIDIA driver is for CUDA 11.4, and 12 is needed
          true  | 12080 | 804 | 1 |           | the NVIDIA driver did not start (CUDA error 804)
          true  | 12080 | 100 | 0 |           | the NVIDIA driver finds no GPU
          false | 12080 | 0   | 1 |           | the Card 0 has not been set up
          true  | 12080 | 0   | 1 | no kernel | a trial on the Card 0 failed (no kernel)
          """)
  void whatSendsAutoToTheCpuRefusesCudaInTheSameWords(
      boolean cudaBuild, int version, int status, int gpus, String fault, String why) {
    Hardware hardware =
        pc(cudaBuild, new Driver(version, status, gpus), Optional.ofNullable(fault));

    assertThat(hardware.select(DeviceChoice.AUTO).device()).isEqualTo(Device.cpu());
    assertThat(hardware.select(DeviceChoice.AUTO).reason())
        .startsWith("CUDA is not in use: " + why);
    assertThatThrownBy(() -> hardware.select(CUDA))
        .isInstanceOf(RefusedException.class)
        .hasMessageStartingWith("CUDA cannot be used: " + why);
  }

  @Test
  void autoPassesOverAGpuThatTheLanguageModelWouldNotFitAndSaysSo() {
    Hardware hardware = pc(true, TWO_GPUS, Optional.empty());

    assertThat(hardware.select(DeviceChoice.AUTO, 8_000_000_000L).name()).isEqualTo("CUDA:0");
    assertThat(hardware.select(DeviceChoice.AUTO, 9_000_000_000L))
        .isEqualTo(
            Hardware.cpu(
                "CUDA is not in use: the language model takes about 9.0 GB, and the GPU has 8.0"
                    + " GB."));
    assertThat(hardware.select(CUDA, 9_000_000_000L).name()).isEqualTo("CUDA:0");
  }

  @Test
  void mpsIsUsedOnlyOnAMacWhereItWorksAndOnlyWhenAskedFor() {
    assertThat(mac(Optional.empty()).select(MPS).name()).isEqualTo("MPS");
    assertThat(mac(Optional.empty()).select(DeviceChoice.AUTO).reason())
        .contains("choose the device mps");
    assertThatThrownBy(() -> mac(Optional.of("too old")).select(MPS))
        .hasMessage("MPS cannot be used: a trial failed (too old).");
    assertThatThrownBy(() -> pc(true, TWO_GPUS, Optional.empty()).select(MPS))
        .hasMessageContaining("needs a Mac");
  }

  @Test
  void theTrialPassesOnTheCpuAndFailsOnAGpuThatIsNotThere() {
    assertThat(Torch.faultOn(Device.cpu())).isEmpty();
    assertThat(Torch.faultOn(Device.gpu(99))).isPresent();
  }

  @Test
  void loadingLibtorchPutsDjlOffline() {
    Torch.seed(0);

    assertThat(ai.djl.util.Utils.isOfflineMode()).isTrue();
    assertThat(System.getProperty("OPT_OUT_TRACKING")).isEqualTo("true");
  }

  private static Hardware pc(boolean cudaBuild, Driver driver, Optional<String> fault) {
    return new Hardware(cudaBuild, () -> NvidiaDriver.ask(driver), false, device -> fault);
  }

  private static Hardware mac(Optional<String> fault) {
    return new Hardware(false, () -> NvidiaDriver.ask(TWO_GPUS), true, device -> fault);
  }

  private record Driver(int version, int status, int gpus) implements NvidiaDriver.Functions {
    @Override
    public int cuInit(int flags) {
      return status;
    }

    @Override
    public int cuDriverGetVersion(int[] answer) {
      answer[0] = version;
      return 0;
    }

    @Override
    public int cuDeviceGetCount(int[] count) {
      count[0] = gpus;
      return 0;
    }

    @Override
    public int cuDeviceGet(int[] device, int ordinal) {
      device[0] = ordinal;
      return 0;
    }

    @Override
    public int cuDeviceGetName(byte[] name, int length, int device) {
      ByteBuffer.wrap(name).put(("Card " + device).getBytes(StandardCharsets.UTF_8));
      return 0;
    }

    @Override
    public int cuDeviceTotalMem_v2(long[] bytes, int device) {
      bytes[0] = 8_000_000_000L;
      return 0;
    }
  }
}
