package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;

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
  void aModelWithWordsFromNarrativesShowsTheRareOnesAndAsks() throws IOException {
    Path wardFolder = folder.resolve("ward");
    try (Ward ward = new Ward(wardFolder)) {
      Stream.of("a", "b", "c").forEach(id -> ward.assessed(ward.withoutVideo(id)));
      Case rare = ward.withoutVideo("d");
      ward.project
          .store()
          .work()
          .save(rare.id(), Assessment.blank(Ward.RATER).withNarrative("Test Placeholder."));
      for (String name : List.of("own", "borrowed")) {
        Path model = ward.trained(name, ModelTask.REPORTS).folder();
        Files.writeString(model.resolve("model.safetensors"), "some weights");
      }
      Files.writeString(
          ward.models.require("own").folder().resolve("reports.json"),
          "{\"vocabulary\": [\".\", \"Test\", \" text\", \" erased\", \" Placeholder\"]}");
    }
    Path file = folder.resolve("m.preceptor-model");

    assertThat(
            Ran.in(folder.resolve("home"), "models", "export", wardFolder, "own", "--out", file)
                .err())
        .contains("Placeholder, erased", "--yes");
    assertThat(file).doesNotExist();
    assertThat(
            Ran.in(
                    folder.resolve("home"),
                    "models",
                    "export",
                    wardFolder,
                    "borrowed",
                    "--out",
                    file,
                    "--yes",
                    "--json")
                .json()
                .get("rareWords"))
        .hasToString("[\"Placeholder\"]");
    assertThat(file).exists();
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
