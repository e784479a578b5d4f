package org.preceptor.app.workflow.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelKind.PHASES;
import static org.preceptor.inference.api.ModelKind.REPORTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

class AnalysisPlanTest {
  @AutoClose private Ward ward;
  private Case filmed;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
    filmed = ward.withVideo("filmed");
  }

  @Test
  void withNoModelItSaysHowToGetOne() {
    assertThatThrownBy(() -> plan(Map.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no phase model for cholecystectomy", "preceptor train phases");
  }

  @Test
  void oneKindOfModelRunsAndTheLackOfTheOtherIsNoted() throws IOException {
    ward.trained("timer", PHASES);

    AnalysisPlan plan = plan(Map.of());

    assertThat(plan.models()).extracting(SavedModel::name).containsExactly("timer");
    assertThat(plan.notes()).singleElement().asString().contains("preceptor train reports");
  }

  @Test
  void namingOneKindRunsOnlyThatKind() throws IOException {
    ward.trained("timer", PHASES);
    ward.trained("writer", REPORTS);
    ward.trained("other", REPORTS);

    assertThat(plan(Map.of(REPORTS, "other")).models())
        .extracting(SavedModel::name)
        .containsExactly("other");
  }

  @Test
  void aModelOfTheWrongKindProcedureVersionOrRubricIsRefused() throws IOException {
    ward.trained("eye", PHASES, "cataract", 1, "osats");
    ward.trained("later", PHASES, "cholecystectomy", 2, "osats");
    ward.trained("stitches", REPORTS, "cholecystectomy", 1, "aixsuture");

    assertThatThrownBy(() -> plan(Map.of(REPORTS, "eye")))
        .hasMessage("eye is a phase model, not a report model.");
    assertThatThrownBy(() -> plan(Map.of(PHASES, "eye")))
        .hasMessageContainingAll("the procedure cataract, not for cholecystectomy", "train phases");
    assertThatThrownBy(() -> plan(Map.of(PHASES, "later"))).hasMessageContaining("version 2");
    assertThatThrownBy(() -> plan(Map.of(REPORTS, "stitches")))
        .hasMessageContainingAll("the rubric aixsuture, not for osats", "train reports");
  }

  @Test
  void aPhaseModelDoesNotMindTheRubric() throws IOException {
    ward.trained("timer", PHASES, "cholecystectomy", 1, "aixsuture");

    assertThat(plan(Map.of()).assignments()).hasSize(1);
  }

  @Test
  void aCaseWithoutVideoIsAFailureOnlyIfItWasAskedFor() throws IOException {
    ward.trained("timer", PHASES);
    List<Case> both = List.of(filmed, ward.withoutVideo("paper"));

    assertThat(plan(Map.of()).passedOver()).isEmpty();
    assertThat(
            AnalysisPlan.of(AnalysisRequest.of(both), both, ward.models, ward.project.features())
                .passedOver())
        .containsExactly("paper has no video to analyse.");
  }

  private AnalysisPlan plan(Map<ModelKind, String> named) {
    return AnalysisPlan.of(
        new AnalysisRequest(Optional.empty(), named),
        ward.project.store().cases().all(),
        ward.models,
        ward.project.features());
  }
}
