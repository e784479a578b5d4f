package org.preceptor.inference.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.Safetensors;

class GpuMemoryTest {
  @Test
  void anOperatorThatFailsLetsGoOfItsInputs() {
    failOn64Megabytes();
    long before = reservedBytes();

    for (int attempt = 0; attempt < 8; attempt++) {
      failOn64Megabytes();
    }

    assertThat(reservedBytes() - before).isLessThan(4L * (64 << 20));
  }

  @Test
  @OnAGpu
  void aCheckpointLeavesNoCopyInMainMemory(@TempDir Path folder) {
    try (Scope run = Scope.open();
        Parameters weights = Parameters.fresh()) {
      weights.weight("weight", Init.ZEROS, 4, 4);
      int before = Torch.manager().getManagedArrays().size();

      Safetensors.write(folder.resolve("model.safetensors"), weights.all());
      Digest.of(weights);

      assertThat(Torch.manager().getManagedArrays()).hasSize(before);
    }
  }

  @Test
  @OnAGpu
  void aTensorLeftOnAnotherDeviceIsRefused() {
    try (Scope scope = Scope.open()) {
      Tensor onGpu = Tensors.full(1, 2, 2);
      Torch.start(DeviceChoice.parse("cpu"), 1);
      Tensor left = Tensors.full(1, 2, 2);
      Torch.start(OnAGpu.Card.device(), 1);

      assertThatThrownBy(() -> onGpu.plus(left)).hasMessageContaining("is on the cpu");
      assertThatThrownBy(() -> left.matmul(onGpu)).hasMessageContaining("is on the cpu");
      assertThatThrownBy(() -> Linear.of(left).apply(onGpu)).hasMessageContaining("is on the cpu");
      assertThatThrownBy(() -> onGpu.overwrite(left)).hasMessageContaining("is on the cpu");
      assertThat(onGpu.rolled(1).sum().item()).isEqualTo(4);
    }
  }

  private static void failOn64Megabytes() {
    try (Scope scope = Scope.open()) {
      Tensor large = Tensors.full(0, 1, 16 << 20);
      assertThatThrownBy(() -> large.select(0, 5)).hasMessageContaining("out of range");
    }
  }

  private static long reservedBytes() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
        .getCommittedVirtualMemorySize();
  }
}
