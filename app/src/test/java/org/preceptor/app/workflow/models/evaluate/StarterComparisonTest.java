package org.preceptor.app.workflow.models.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.inference.api.ModelTask.PHASES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.inference.api.ModelCard;

class StarterComparisonTest {
  private static final String STARTER = "starter-cholecystectomy";
  private static final JobControls CONTROLS =
      new JobControls(Compute.automatic(), Consent.WITHHELD, now -> {}, new Cancellation());

  @AutoClose private Ward ward;
  private StarterComparison workflow;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
    workflow = new StarterComparison(ward.project, new PretrainedWeights(folder, Map.of()));
  }

  @Test
  void aFirstModelThatCannotBeComparedIsUsed() throws IOException {
    ward.labelled("a");

    assertThat(workflow.run(mine(), CONTROLS)).isEmpty();
    assertThat(inUse()).isEqualTo("mine");
  }

  @ParameterizedTest
  @CsvSource({
    "79.9, starter-cholecystectomy, the starter stays in use",
    "80.0, mine, the new model is now in use",
    "91.0, mine, the new model is now in use"
  })
  void aModelTakesOverOnlyIfItIsNoWorse(double accuracy, String inUse, String news)
      throws IOException {
    var row = new ModelComparison.Row(ward.labelled("a"), accuracy, 80);

    StarterComparison.Outcome outcome =
        workflow.decide(
            new ModelComparison(mine(), ward.models.require(STARTER), List.of(row), List.of()));

    assertThat(inUse()).isEqualTo(inUse);
    assertThat(outcome.words()).contains(accuracy + "%", STARTER + " 80.0%", news);
  }

  @Test
  void aStarterThatCanAnalyseNoCaseGivesWay() throws IOException {
    ward.withoutVideo("features-only");

    assertThat(workflow.run(mine(), CONTROLS)).isEmpty();
    assertThat(inUse()).isEqualTo("mine");
  }

  @Test
  void aStarterThatWasChosenIsNotChallenged() throws IOException {
    ward.labelled("a");
    ward.models.use(STARTER);

    assertThat(workflow.run(mine(), CONTROLS)).isEmpty();
    assertThat(inUse()).isEqualTo(STARTER);
  }

  private SavedModel mine() throws IOException {
    var scope = new ModelCard.Scope("cholecystectomy", 1, "osats", 1, false);
    return ward.trained("mine", PHASES, scope, Optional.empty());
  }

  private String inUse() {
    return ward.models.requireCurrent("cholecystectomy", PHASES).name();
  }
}
