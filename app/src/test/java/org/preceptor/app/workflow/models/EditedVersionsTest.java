package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.inference.api.ModelTask.PHASES;
import static org.preceptor.inference.api.ModelTask.REPORTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.workflow.project.definitions.MigrationChoice;
import org.preceptor.app.workflow.project.definitions.ReviseDefinitions;
import org.preceptor.app.workflow.train.TrainingOptionsBuilder;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.Scale;

class EditedVersionsTest {
  @TempDir Path folder;
  private Ward ward;
  private Procedure first;

  @BeforeEach
  void labelACase() {
    ward = new Ward(folder);
    first = ward.assessed(ward.labelled("old")).procedure();
  }

  @AfterEach
  void close() {
    ward.close();
  }

  private void revise(Phase last) {
    List<Phase> phases = new ArrayList<>(first.phases());
    phases.set(phases.size() - 1, last);
    new ReviseDefinitions(ward.project, Ward.RATER)
        .save(
            Optional.of(first),
            new Procedure(
                first.id(), 3, "Renamed", phases, List.of(), List.of(), "Test text.", false),
            new MigrationChoice.Keep());
  }

  private TrainingPlan chosen(ModelTask kind) {
    return ward.trainer.plan(TrainingOptionsBuilder.of(kind).build());
  }

  @Test
  void rewordingReachesTrainingAndLeavesCasesAndModelsUsable() throws IOException {
    SavedModel model = ward.trained("timer", PHASES);
    Case waiting = ward.withVideo("waiting");
    revise(new Phase(first.phaseIds().get(6), "Out", "#000000", Optional.of("q"), "New words."));
    Case later = ward.labelled("new");

    assertThat(chosen(PHASES).procedure().phases().get(6).description()).isEqualTo("New words.");
    assertThat(chosen(PHASES).leftOut())
        .extracting(each -> each.sentence())
        .containsExactly("waiting has no phases marked.");
    assertThat(model.objectionTo(later, ward.models.definitions())).isEmpty();
    assertThat(ward.project.requireCase("old").procedure()).isEqualTo(first);
    assertThat(ward.project.store().cases().find(waiting.id()).orElseThrow().procedure().version())
        .isEqualTo(3);
  }

  @Test
  void otherPhasesAreNeitherPooledNorAnalysedByTheOldModel() throws IOException {
    SavedModel model = ward.trained("timer", PHASES);
    revise(new Phase("Other", "Other", "#000000", Optional.empty(), ""));
    Case later = ward.labelled("new");

    assertThat(chosen(PHASES).leftOut())
        .singleElement()
        .extracting(each -> each.sentence())
        .asString()
        .contains("old follows version 2");
    assertThat(model.objectionTo(later, ward.models.definitions())).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"5,true", "7,false"})
  void aReportModelOutlivesNewWordingButNotANewScale(int top, boolean usable) throws IOException {
    SavedModel model = ward.trained("writer", REPORTS);
    Rubric old = Definitions.rubric("osats");
    new ReviseDefinitions(ward.project, Ward.RATER)
        .save(
            Optional.of(old),
            new Rubric(
                old.id(), 2, "Ours", new Scale(1, top), old.items(), old.overall(), "Test text."),
            new MigrationChoice.Keep());
    Case later = ward.assessed(ward.labelled("new"));

    assertThat(model.objectionTo(later, ward.models.definitions()).isEmpty()).isEqualTo(usable);
    assertThat(chosen(REPORTS).leftOut().isEmpty()).isEqualTo(usable);
  }
}
