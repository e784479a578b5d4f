package org.preceptor.app.ui.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.inference.api.ModelTask.PHASES;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.TitledPane;
import org.junit.jupiter.api.Test;
import org.preceptor.app.cli.TinyCases;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.shell.InTheWindow;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.app.workflow.train.TrainingOptionsBuilder;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.Track;

/** From labelled cases to an adopted model and a pre-labelled case, without opening Advanced. */
class TrainingJourneyTest extends InTheWindow {
  private static final int LABELLED = TrainingPlan.CASES_FOR_A_CHECK;

  @Test
  void aModelIsTrainedComparedAdoptedAndPreLabelsTheRest() throws Exception {
    Path path = projectWithAnInterruptedRunAndAnUnlabelledCase();
    launch(Optional.of(path));

    await(() -> shown("The training of phases-1 did not finish."));
    click("#training-news");
    await(() -> shown("phases-1 is ready."));
    click("#training-news");

    await(() -> usable("#start-training") && text("#estimate").startsWith("About"));
    assertThat(text("#plan-readiness"))
        .isEqualTo("It learns from 6 cases. It is checked on 2 others.");
    assertThat(text("#left-out")).isEqualTo("Why 1 case cannot be used");

    trainWithNoDownload();
    await(() -> shown("#model-comparison"));
    assertThat(text("#model-comparison")).contains("2 held-out cases");
    click("#use-model");
    await(() -> shown(".candidate") && usable("#go-back"));
    assertThat(robot.lookup("#advanced").queryAs(TitledPane.class).isExpanded()).isFalse();
    assertThat(inUse(path)).isEqualTo("phases-2");

    robot.clickOn("#go-back");
    await(() -> usable("#use-model"));
    assertThat(inUse(path)).isEqualTo("phases-1");
    try (Project project = Project.open(path)) {
      PhaseRun draft =
          project
              .store()
              .work()
              .on(project.requireCase("case9").id())
              .latestPhaseRun()
              .orElseThrow();
      assertThat(draft.model().name()).isEqualTo("phases-2");
      assertThat(draft.track().end()).isEqualTo(Time.ofSeconds(6.04));
    }
  }

  private Path projectWithAnInterruptedRunAndAnUnlabelledCase() {
    Author.Person rater = new Author.Person("rater-a");
    new Home(folder.resolve("home")).settings().setRater(rater);
    Path path = TinyCases.project(folder.resolve("project"), LABELLED + 1);
    try (Project project = Project.open(path)) {
      project
          .store()
          .work()
          .save(project.requireCase("case9").id(), new AuthoredTrack(rater, Track.EMPTY));
      PretrainedWeights weights = new PretrainedWeights(folder, Map.of());
      TrainingOptionsBuilder brief =
          TrainingOptionsBuilder.of(PHASES)
              .withPreset(Preset.TINY)
              .withOverrides(Map.of("effort", "0.001"));
      new TrainingRuns(project, weights)
          .submit(new TrainModel(project, weights).plan(brief.build()));
    }
    return path;
  }

  private static String inUse(Path path) {
    try (Project project = Project.open(path)) {
      return new Models(project).requireCurrent("cholecystectomy", PHASES).name();
    }
  }
}
