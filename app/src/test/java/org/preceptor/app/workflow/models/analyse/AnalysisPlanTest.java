package org.preceptor.app.workflow.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelTask.PHASES;
import static org.preceptor.inference.api.ModelTask.REPORTS;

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
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.features.FeatureFile;
import org.preceptor.store.features.FeatureShape;
import org.preceptor.store.features.Features;

class AnalysisPlanTest {
  @AutoClose private Ward ward;
  private Case filmed;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
    filmed = ward.withVideo("filmed");
  }

  @Test
  void aCholecystectomyNeedsNoModelOfItsOwn() {
    assertThat(plan(Map.of()).models())
        .extracting(SavedModel::name)
        .containsExactly("starter-cholecystectomy");
    assertThat(plan(Map.of()).needs()).containsExactly(Pretrained.DINOV2_SMALL);
  }

  @Test
  void withNoModelItSaysHowToGetOne() {
    ward.save(filmed.withProcedure(Definitions.procedure("cataract-surgery")));

    assertThatThrownBy(() -> plan(Map.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no phase model for cataract-surgery", "preceptor train phases");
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
    ward.trained("later", PHASES, "cholecystectomy", 3, "osats");
    ward.trained("stitches", REPORTS, "cholecystectomy", 1, "aixsuture");

    assertThatThrownBy(() -> plan(Map.of(REPORTS, "eye")))
        .hasMessage("eye is a phase model, not a report model.");
    assertThatThrownBy(() -> plan(Map.of(PHASES, "eye")))
        .hasMessageContainingAll("the procedure cataract, not for cholecystectomy", "train phases");
    assertThatThrownBy(() -> plan(Map.of(PHASES, "later"))).hasMessageContaining("version 3");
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
    assertThat(AnalysisPlan.of(AnalysisRequest.of(both), ward.project).passedOver())
        .containsExactly("paper has no video to analyse.");
  }

  @Test
  void aModelOfFeaturesIsGivenThoseAndAReportModelTheVideo() throws IOException {
    ModelCard.Scope scope = new ModelCard.Scope("cholecystectomy", 1, "osats", 1, false);
    ward.trained("flags", PHASES, scope, Optional.of("tools"));
    assertThatThrownBy(() -> plan(Map.of()))
        .hasMessageContaining("flags runs only on cases that have features called \"tools\"");
    FeatureFile file = ward.project.features().place("tools", filmed);
    Files.createDirectories(file.path().getParent());
    file.write(new Features(new FeatureShape(List.of("hook"), 1, 0.1), new float[] {1}));
    ward.trained("writer", REPORTS);

    List<Job.Subject> subjects = plan(Map.of()).job(ward.project).subjects();

    assertThat(subjects).hasSize(2);
    assertThat(subjects.get(0).source())
        .isEqualTo(new CaseFeatures("filmed", file.path(), 10_000_000, List.of()));
    assertThat(subjects.get(0).reportModel()).isEmpty();
    assertThat(subjects.get(1).source()).isEqualTo(CaseVideo.of(filmed));
    assertThat(subjects.get(1).phaseModel()).isEmpty();
  }

  @Test
  void anOnlineTimelineIsStoredBesideTheWholeCaseOneWithItsWarnings() throws IOException {
    ward.trained("timer", PHASES);
    PredictedSegment segment =
        new PredictedSegment("Preparation", 0, 10_000_000, 0.9, Map.of(), Map.of(), Map.of());
    JobEvent found =
        new JobEvent.Timeline(
            "filmed", new PhaseFindings(List.of(segment), List.of("Unfamiliar.")));

    for (Causality hindsight : List.of(Causality.ALLOWED, Causality.NONE)) {
      AnalysisRequest request =
          new AnalysisRequest(Optional.empty(), Map.of(), hindsight, Map.of(), Optional.empty());
      AnalysisPlan plan = AnalysisPlan.of(request, ward.project);
      new Findings(plan, ward.project, AnalyseCases.Listener.NONE).event(found);
    }

    assertThat(ward.project.store().work().on(filmed.id()).phaseRuns())
        .extracting(run -> run.caution().orElseThrow())
        .containsExactly(
            "About the phases by timer (online): Unfamiliar.",
            "About the phases by timer: Unfamiliar.");
  }

  private AnalysisPlan plan(Map<ModelTask, String> named) {
    return AnalysisPlan.of(new AnalysisRequest(Optional.empty(), named), ward.project);
  }
}
