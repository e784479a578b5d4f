package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ModelFileCommandsTest extends InProject {
  @Test
  void aReportModelIsExportedWithAWarningAndImportedUnderANewName() {
    Path file = folder.resolve("m.preceptor-model");
    assertThat(run("models export", "starter-reports", "--out", file).err())
        .contains("can repeat the narratives");
    assertThat(
            run("models import", file, "--name", "theirs", "--json")
                .json()
                .get("trainingCases")
                .asInt())
        .isEqualTo(250);
    assertThat(run("models show", "theirs").out())
        .contains("theirs, a report model", "250 synthetic cases");
    assertThat(run("models import", file, "--name", "Theirs").status()).isEqualTo(2);
  }

  @Test
  void weightsAreListedAndAnUnknownNameIsRefused() {
    Path home = folder.resolve("home");
    assertThat(Ran.in(home, "weights", "list").out())
        .containsPattern("facebook/dinov2-small +88 MB +Apache-2.0");
    Ran unknown = Ran.in(home, "weights", "download", "nothing");
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("weights list");
  }
}
