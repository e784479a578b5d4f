package org.preceptor.app.jobs.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.app.jobs.JobEvent;

class UnexpectedFailureTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "CUDA out of memory. Tried to allocate 2.00 GiB.",
        "[enforce fail at alloc_cpu.cpp:119] err == 0. DefaultCPUAllocator: can't allocate memory",
        "DefaultCPUAllocator: not enough memory: you tried to allocate 8589934592 bytes."
      })
  void libtorchsFailedAllocationsAreLackOfMemory(String message) {
    assertThat(
            new UnexpectedFailure(new RuntimeException(new IllegalStateException(message)))
                .outcome())
        .isEqualTo(JobEvent.Outcome.OUT_OF_MEMORY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"No space left on device", "There is not enough space on the disk"})
  void aFullDiskIsToldFromOtherFaults(String message) {
    assertThat(
            new UnexpectedFailure(new UncheckedIOException("Saving", new IOException(message)))
                .outcome())
        .isEqualTo(JobEvent.Outcome.DISK_FULL);
  }

  @Test
  void anyOtherFaultIsTheFirstLineOfItsRootCause() {
    UnexpectedFailure fault =
        new UnexpectedFailure(
            new RuntimeException("Saving", new IOException("No space left.\nframe #0: c10")));

    assertThat(fault.outcome()).isEqualTo(JobEvent.Outcome.FAILED);
    assertThat(fault.sentence()).isEqualTo("No space left (IOException).");
  }
}
