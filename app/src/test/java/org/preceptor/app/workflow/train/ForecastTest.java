package org.preceptor.app.workflow.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.engine.RunOutlines;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;

class ForecastTest {
  /** Fifty billion operations a second, and 8 GB. */
  private static final JobEvent.Measured LAPTOP =
      new JobEvent.Measured(
          "CPU", new MemoryBudget("this computer", 8_000_000_000L), 0, 450_000_000, 2e-11, 0);

  @AutoClose private Ward ward;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
    ward.assessed(ward.labelled("a"));
  }

  @Test
  void aLanguageModelCostsFourOperationsForEachWeightAndToken() {
    Duration longer =
        estimate(Preset.QUICK, Map.of("lora.steps", "1001"))
            .time()
            .minus(estimate(Preset.QUICK, Map.of("lora.steps", "1")).time());

    // 1,000 steps of one report, of about 57 tokens with its prompt, through 494 million weights.
    assertThat((double) longer.toSeconds())
        .isCloseTo(1000 * 57 * 4 * 494e6 * 2e-11, withinPercentage(10));
  }

  @Test
  void aLanguageModelTooLargeForTheMachineIsWarnedOf() {
    assertThat(estimate(Preset.QUICK, Map.of()).warning()).isEmpty();
    assertThat(estimate(Preset.PAPER, Map.of()).warning())
        .contains("That is more memory than this computer has (8.0 GB). Choose a smaller preset.");
  }

  @Test
  void anEstimateAsksAsMuchOfAGpuAsItsRunWill(@TempDir Path folder) {
    TrainingPlan plan =
        ward.trainer.plan(
            TrainingOptionsBuilder.of(ModelTask.REPORTS).withPreset(Preset.QUICK).build());
    Job pace = new Job.MeasurePace(Optional.of(Snapshot.of(plan, ward.project.features())));

    // 1 GB, and 1.5 times 4 bytes for each of 494 million weights.
    assertThat(new JobOrder(pace, Compute.automatic(), folder, Map.of()).gpuBytes())
        .isEqualTo(3_964_000_000L);
  }

  @Test
  void theStarterReportModelCanBeBuiltOnAlthoughOneOfItsSettingsIsGone(@TempDir Path folder) {
    try (Project drills =
        Project.create(folder, Definitions.procedure("drill"), Definitions.rubric("osats"))) {
      Case drill =
          Case.generated(
                  new CaseLabel("drill"),
                  drills.store().settings().defaultProcedure(),
                  drills.store().settings().defaultRubric())
              .withParts(ward.project.requireCase("a").parts());
      drills.store().cases().save(drill, Ward.RATER);
      drills.store().work().save(drill.id(), Assessment.blank(Ward.RATER).withOverall(Score.of(4)));
      TrainModel trainer = new TrainModel(drills, new PretrainedWeights(folder, Map.of()));
      TrainingOptionsBuilder options =
          TrainingOptionsBuilder.of(ModelTask.REPORTS).withParent("starter-reports");

      TrainingPlan plan = trainer.plan(options.build());

      assertThat(plan.overrides()).containsKey("batch");
      assertThat(new Forecast(drills, plan).settings())
          .extracting(RunOutline.Setting::name)
          .contains("lora.batch")
          .doesNotContain("batch");
      assertThatThrownBy(
              () ->
                  new Forecast(
                      drills, trainer.plan(options.withOverrides(Map.of("batch", "2")).build())))
          .hasMessageStartingWith("There is no setting named \"batch\".");
    }
  }

  @Test
  void everyPresetOfEveryKindIsOutlinedWithoutLibtorch() throws Exception {
    List<URL> withoutDjl = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!Path.of(entry).toUri().getPath().contains("/ai/djl/")) {
        withoutDjl.add(Path.of(entry).toUri().toURL());
      }
    }
    try (var loader =
        new URLClassLoader(withoutDjl.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> loader.loadClass("ai.djl.Device"))
          .isInstanceOf(ClassNotFoundException.class);
      Runnable outlines =
          (Runnable) loader.loadClass(EveryOutline.class.getName()).getConstructor().newInstance();

      assertThatCode(outlines::run).doesNotThrowAnyException();
    }
  }

  private Estimate estimate(Preset preset, Map<String, String> settings) {
    TrainingOptionsBuilder options =
        TrainingOptionsBuilder.of(ModelTask.REPORTS).withPreset(preset).withOverrides(settings);
    return new Forecast(ward.project, ward.trainer.plan(options.build())).on(LAPTOP);
  }

  /** Public, to be made by another class loader. */
  public static final class EveryOutline implements Runnable {
    @Override
    public void run() {
      TrainingCase only =
          new TrainingCase(
              "a",
              StandIn.of(
                  new CaseVideo(
                      "a",
                      List.of(
                          new VideoPart(
                              Path.of("a.mp4").toAbsolutePath(),
                              "a",
                              Time.ofSeconds(60),
                              1500,
                              64,
                              64)),
                      List.of())),
              List.of(new TrainingCase.Span("Preparation", 0, 60_000_000)),
              Optional.of(
                  new TrainingCase.Assessment(Map.of(), OptionalDouble.of(4), "Test text.")));
      for (ModelTask kind : ModelTask.values()) {
        for (Preset preset : Preset.values()) {
          RunOutline outline =
              RunOutlines.of(
                  new TrainingRequest(
                      "model",
                      kind,
                      preset,
                      Map.of(),
                      Optional.empty(),
                      1,
                      new ModelCard.Scope("cholecystectomy", 1, "osats", 1, false),
                      Snapshot.text(Definitions.procedure("cholecystectomy")),
                      new RatingScale(List.of("Time and motion"), 1, 5),
                      List.of(only),
                      List.of(),
                      Optional.empty()));
          assertThat(outline.settings()).isNotEmpty();
          // The tiny preset has no pretrained network, so all of it is rehearsed.
          assertThat(outline.workload().learning() > 0).isEqualTo(preset != Preset.TINY);
          assertThat(outline.workload().memory() > 0).isEqualTo(preset != Preset.TINY);
        }
      }
    }
  }
}
