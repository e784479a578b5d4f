package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelTask.PHASES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.app.workflow.models.analyse.AnalysisPlan;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

class StartersTest {
  @AutoClose private Ward ward;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
  }

  @ParameterizedTest
  @EnumSource(names = {"PHASES", "REPORTS"})
  void aStarterIsCurrentForDrillsAndRefusedForRealSurgery(ModelTask kind) {
    String name = "starter-" + kind.id();
    List<Case> cases = List.of(ward.withVideo("real"));
    AnalysisRequest request = new AnalysisRequest(Optional.of(cases), Map.of(kind, name));

    assertThat(ward.models.current("drill", kind).map(SavedModel::name)).contains(name);
    assertThat(ward.models.current("cataract-surgery", kind)).isEmpty();
    assertThatThrownBy(() -> AnalysisPlan.of(request, ward.project))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("synthetic", "not for cholecystectomy", "train " + kind.id());
  }

  @Test
  void theCholecystectomyStarterIsSmallAndCarriesItsLicenceAndItsLimits() {
    SavedModel starter = ward.models.requireCurrent("cholecystectomy", PHASES);

    assertThat(starter.folder().resolve("model.safetensors").toFile().length())
        .isLessThan(10_000_000);
    assertThat(starter.folder().resolve("LICENSE.md")).content().contains("CC BY-NC-SA 4.0");
    assertThat(starter.card().licence()).contains("non-commercial");
    assertThat(starter.card().cautions()).singleElement().asString().contains("one hospital");
    assertThat(ModelReadiness.leftOut(starter.card())).hasSize(4);
    assertThat(starter.card().snapshot().training())
        .doesNotContain("video05", "video41", "video60");
  }

  @Test
  void aProjectsOwnModelReplacesTheStarterUntilThatIsChosenAgain() throws IOException {
    ward.trained("mine", PHASES, "drill", 1, "osats");
    assertThat(ward.models.current("drill", PHASES).map(SavedModel::name)).contains("mine");

    ward.models.use("starter-phases");
    assertThat(ward.models.current("drill", PHASES).map(SavedModel::starter)).contains(true);
  }

  @Test
  void aStarterThatWasPartlyClearedFromTheCacheIsUnpackedAgain() throws IOException {
    Path weights = ward.models.require("starter-phases").folder().resolve("model.safetensors");
    Files.delete(weights);

    ward.models.require("starter-phases");

    assertThat(weights).isNotEmptyFile();
  }
}
