package org.preceptor.app.workflow.models.compute;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class DoctorTest {
  @Test
  void aLinuxTooOldForFfmpegIsToldOfTheContainer() {
    assertThat(advice("glibc 2.34\n")).contains("has glibc 2.34", "2.35", "preceptor.def");
    assertThat(advice("glibc 2.4\n")).contains("has glibc 2.4,");
    assertThat(advice("glibc 2.35\n")).isEmpty();
    assertThat(Doctor.oldSystem(command -> Optional.empty())).isEmpty();
  }

  private static String advice(String getconf) {
    return Doctor.oldSystem(command -> Optional.of(getconf)).orElse("");
  }
}
