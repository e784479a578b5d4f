package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.DraftReport;

/** What the starter report model makes of two synthetic drills, in real child processes. */
class StarterReportsTest {
  @TempDir static Path home;
  @TempDir static Path folder;

  @BeforeAll
  static void drawDrills() {
    assertThat(Ran.in(home, "drills", folder, "--count=2", "--seed=77").status()).isZero();
  }

  @Test
  void aDraftStreamsAndHasIntervalsAndEvidenceAndSaysThatItsWordingWasChanged() {
    try (Project project = Project.open(folder)) {
      StringBuilder streamed = new StringBuilder();
      Case subject = project.requireCase("drill01");
      DraftReport draft =
          new AnalyseCases(project, new PretrainedWeights(home, Map.of()))
              .run(
                  new AnalysisRequest(
                      Optional.of(List.of(subject)),
                      Map.of(ModelTask.REPORTS, "starter-reports"),
                      Causality.ALLOWED,
                      Map.of("maxTokens", "20"),
                      Optional.empty()),
                  new JobControls(
                      Compute.automatic(), Consent.WITHHELD, now -> {}, new Cancellation()),
                  new AnalyseCases.Listener() {
                    @Override
                    public void reportText(Case each, String model, String piece) {
                      streamed.append(piece);
                    }
                  })
              .analysed()
              .get(0)
              .report()
              .orElseThrow();

      assertThat(draft.withheld()).isFalse();
      assertThat(draft.text()).isEqualTo(streamed.toString()).hasSizeBetween(20, 200);
      assertThat(draft.cautions()).last().asString().contains("in another way");
      assertThat(draft.grounds())
          .hasSize(8)
          .allSatisfy(
              grounds -> {
                assertThat(grounds.interval()).isPresent();
                assertThat(grounds.evidence())
                    .hasSize(3)
                    .noneMatch(moment -> moment.range().end().isAfter(subject.duration()));
              });
      assertThat(Ran.in(home, "show", folder, "drill01").out())
          .containsPattern("Overall +\\d\\.\\d +likely \\d\\.\\d–\\d\\.\\d +0:\\d\\d")
          .contains("Timing. From the synthetic case's true phases");
    }
  }

  @Test
  void anEvaluationGivesEachCaseAndTheControlsAndStoresNothing() {
    JsonNode found = Ran.in(home, "evaluate", "reports", folder, "--json").json();

    assertThat(found.get("synthetic").asBoolean()).isTrue();
    assertThat(found.get("cases").findValuesAsText("id")).containsExactly("drill01", "drill02");
    assertThat(found.get("rougeL").asDouble())
        .isGreaterThan(found.at("/controls/shuffled").asDouble())
        .isGreaterThan(found.at("/controls/zeroed").asDouble(9));
    assertThat(found.at("/texts/drafts").valueStream().map(JsonNode::asText))
        .hasSize(2)
        .doesNotContain(found.at("/texts/zeroed").asText());
    assertThat(found.at("/texts/zeroed").asText()).startsWith("Overall rating");
    assertThat(found.at("/controls/verdict").asText()).contains("is not known", "were 2");
    assertThat(found.at("/scores/overallError").asDouble(9)).isLessThan(1);
    assertThat(Ran.in(home, "show", folder, "drill02", "--json").json().get("report").isNull())
        .isTrue();
  }
}
