package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.AnalysisRequest;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Time;

/** Trains and analyses in real child processes, with models too briefly trained to be any good. */
class ModelCommandsTest {
  @TempDir static Path home;
  @TempDir static Path folder;
  private static JsonNode phases;
  private static JsonNode reports;

  @BeforeAll
  static void trainOneOfEachKindAndThenSpoilAVideo() throws IOException {
    TinyCases.project(folder, 3);
    phases = train("phases", "--name=timer", "--preset=tiny", "--validate=case3").json();
    reports = train("reports", "--preset=tiny").json();
    Files.writeString(folder.resolve("case1.mp4"), "Not a video any more.");
  }

  @Test
  void aTrainedModelIsSavedAsCurrentAndItsJobRemoved() {
    assertThat(phases.get("model").asText()).isEqualTo("timer");
    assertThat(phases.get("current").asBoolean()).isTrue();
    assertThat(reports.get("current").asBoolean()).isTrue();
    assertThat(phases.get("training")).map(JsonNode::asText).containsExactly("case1", "case2");
    assertThat(phases.get("validation")).map(JsonNode::asText).containsExactly("case3");
    assertThat(reports.get("model").asText()).isEqualTo("reports-1");
    assertThat(folder.resolve("models/timer/model.safetensors")).isNotEmptyFile();
    assertThat(folder.resolve("jobs")).isEmptyDirectory();
  }

  @Test
  void aDryRunRehearsesAPresetWhoseWeightsAreNotHereAndDownloadsNothing(@TempDir Path other) {
    JsonNode estimate =
        run(
                "train",
                "phases",
                TinyCases.project(other, 2),
                "--dry-run",
                "--set=network.steps=100000",
                "--yes",
                "--json")
            .json();

    // No step of HTT-Net's hundreds of operators takes under a millisecond.
    assertThat(estimate.get("seconds").asLong()).isGreaterThan(100);
    assertThat(estimate.get("memory").asLong())
        .isGreaterThan(Pretrained.DINOV2_SMALL.weightsBytes());
    assertThat(home.resolve("downloads")).doesNotExist();
    assertThat(other.resolve("jobs")).isEmptyDirectory();
  }

  @Test
  void modelsAreListedAndChosen() {
    assertThat(run("models", "list", folder).out())
        .containsPattern("timer +phases +cholecystectomy +tiny +2 +yes");
    assertThat(run("models", "use", folder, "Timer", "--json").json().get("name").asText())
        .isEqualTo("timer");
    assertThat(run("models", "use", folder, "nobody").status()).isEqualTo(2);
  }

  @Test
  void aTimelineIsStoredFirstAnUncheckedDraftIsWithheldAndNobodysWorkChanges() {
    try (Project project = Project.open(folder)) {
      Case subject = project.requireCase("case2");
      CaseWork before = project.store().work().on(subject.id());
      List<String> heard = new ArrayList<>();

      new AnalyseCases(project, new PretrainedWeights(home, Map.of()))
          .run(
              AnalysisRequest.of(List.of(subject)),
              new JobControls(Compute.automatic(), Consent.WITHHELD, now -> {}, new Cancellation()),
              new AnalyseCases.Listener() {
                @Override
                public void timelineStored(Case each, PhaseRun run) {
                  assertThat(project.store().work().on(each.id()).phaseRuns()).containsExactly(run);
                  heard.add("timeline");
                }

                @Override
                public void reportText(Case each, String model, String piece) {
                  heard.add("text by " + model);
                }

                @Override
                public void reportStored(Case each, DraftReport report) {
                  heard.add("report");
                }
              });

      CaseWork after = project.store().work().on(subject.id());
      assertThat(heard).containsExactly("timeline", "report");
      assertThat(after.tracks()).isEqualTo(before.tracks());
      assertThat(after.assessments()).isEqualTo(before.assessments());
      PhaseRun run = after.latestPhaseRun().orElseThrow();
      assertThat(run.track().boundaries())
          .startsWith(Time.ZERO)
          .endsWith(Time.ofSeconds(6.04))
          .allMatch(time -> time.micros() % 40_000 == 0);
      assertThat(run.attention()).hasSameSizeAs(run.track().segments());
      DraftReport report = after.latestReport().orElseThrow();
      assertThat(report.withheld()).isTrue();
      assertThat(run("show", folder, "case2").out())
          .contains("is withheld", "--withheld")
          .doesNotContain("Draft report by");
      assertThat(run("show", folder, "case2", "--withheld").out()).contains("Draft report by");
      assertThat(report.cautions())
          .isNotEmpty()
          .isEqualTo(new Models(project).require("reports-1").card().cautions());
    }
  }

  @Test
  void aModelIsNeverEvaluatedOnWhatItLearntFrom() {
    assertThat(run("evaluate", "reports", folder, "case2").err())
        .contains("reports-1 learnt from case2");
    assertThat(run("evaluate", "reports", folder).err()).contains("Score another case first");
    assertThat(run("evaluate", "reports").err()).contains("either a project, or both");
  }

  @Test
  void aReferenceReportIsRewordedByItsAuthor() {
    String merged = run("reword", folder, "case1", "--rater=rater-a").out();
    run("reword", folder, "case1", "--rater=rater-a", "--text=Other words.");

    assertThat(run("show", folder, "case1", "--json").json().get("referenceReport").asText())
        .endsWith("Other words.");
    assertThat(run("reword", folder, "case1", "--rater=rater-a", "--text=").out())
        .isEqualTo(merged);
    assertThat(run("reword", folder, "case1", "--rater=rater-z").err())
        .contains("rater-z has not assessed case1");
  }

  @Test
  void aBadVideoFailsOnlyItsOwnCase() {
    Ran ran = run("analyze", folder, "case1,case3", "--phase-model=timer");

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).containsPattern("case1: .*case1\\.mp4").doesNotContain("Exception");
    JsonNode other = run("show", folder, "case3", "--json").json();
    assertThat(other.get("tracks").findValuesAsText("author")).containsExactly("rater-a", "timer");
    assertThat(other.get("report").isNull()).isTrue();
  }

  @Test
  void theChildsRefusalIsBadInputAndSavesNothing() {
    Ran ran = train("phases", "--name=never", "--preset=tiny", "--set=colour=red");

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("colour");
    assertThat(folder.resolve("models/never")).doesNotExist();
  }

  @Test
  void withNobodyToAskADownloadIsRefusedWithBothWaysOn() {
    Ran ran = train("phases");

    assertThat(ran.status()).isEqualTo(2);
    assertThat(ran.err()).contains("88 MB, Apache-2.0", "--yes", "--preset tiny");
    assertThat(home.resolve("downloads")).doesNotExist();
  }

  @Test
  void aWrongNameDeviceOrNumberOfThreadsIsRefused() {
    assertThat(train("reports", "--name=TIMER").err()).contains("already a model");
    assertThat(train("reports", "--device=gpu").err()).contains("\"gpu\" is not a device");
    assertThat(train("reports", "--threads=0").err()).contains("from 1 to 1024");
  }

  @Test
  void theDoctorNamesTheDeviceAndWhyItIsNotCuda() {
    JsonNode checkup = run("doctor", "--device=cpu", "--threads=1", "--json").json();

    assertThat(checkup.at("/device/name").asText()).isEqualTo("CPU");
    assertThat(checkup.at("/device/threads").asInt()).isEqualTo(1);
    assertThat(checkup.at("/device/reason").asText()).contains("CUDA is not in use");
    assertThat(checkup.at("/codecs/decoders")).map(JsonNode::asText).contains("h264", "hevc");
    assertThat(checkup.at("/folders/0/path").asText()).isEqualTo(home.toString());
  }

  private static Ran train(String kind, String... flags) {
    List<Object> arguments =
        new ArrayList<>(List.of("train", kind, folder, "--set=effort=0.001", "--json"));
    arguments.addAll(List.of(flags));
    return run(arguments.toArray());
  }

  private static Ran run(Object... arguments) {
    return Ran.in(home, arguments);
  }
}
