package org.preceptor.app.workflow.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.preceptor.inference.api.ModelTask.PHASES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.EventWriter;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.ProcessLock;
import org.preceptor.app.workflow.models.Ward;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingEvent;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Track;

class TrainingRunsTest {
  @AutoClose private Ward ward;
  private TrainingRuns runs;

  @BeforeEach
  void open(@TempDir Path folder) {
    ward = new Ward(folder);
    runs = new TrainingRuns(ward.project, new PretrainedWeights(folder, Map.of()));
  }

  @Test
  void aRunKeepsTheLabelsAndTheNameThatItWasGiven() {
    Case subject = ward.labelled("a");
    submit();
    ward.project.store().work().save(subject.id(), new AuthoredTrack(Ward.RATER, Track.EMPTY));

    assertThat(runs.stopped().get(0).job().training().get(0).phases())
        .containsExactly(new TrainingCase.Span("Preparation", 2_000_000, 10_000_000));
    assertThat(ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build()).name())
        .isEqualTo("phases-2");
  }

  @Test
  void aRunThatHasAParentIsNeitherOfferedNorGivenUp() throws IOException {
    ward.labelled("a");
    TrainingRun run = submit();

    try (ProcessLock other = run.folder().adopt().orElseThrow()) {
      assertThat(runs.stopped()).isEmpty();
      assertThatThrownBy(() -> runs.discard(run)).hasMessageContaining("in another window");
    }
    runs.discard(run);
    assertThat(ward.project.jobs()).isEmptyDirectory();
  }

  @Test
  void whatARunLastSaidIsReadPastALineThatACrashCutOff() throws IOException {
    ward.labelled("a");
    JobFolder folder = submit().folder();
    JobEvent news =
        new JobEvent.Learning(0, new TrainingEvent.SampleText("a", "Test text.", "Test."));
    Files.writeString(folder.path().resolve("events.jsonl"), "{\"event\":\"prog");
    try (EventWriter events = folder.appendEvents()) {
      events.accept(news);
      events.accept(new JobEvent.Step("Learning", 0.4));
      events.accept(new JobEvent.Ended(JobEvent.Outcome.DISK_FULL, ""));
    }

    assertThat(folder.history()).startsWith(news);
    assertThat(runs.all().get(0).fraction()).isEqualTo(0.4);
    assertThat(runs.all().get(0).problem().orElseThrow()).contains("is full. Free some space");
  }

  @Test
  void aVideoThatHasMovedIsFoundAgain() {
    Case subject = ward.labelled("a");
    TrainingRun run = submit();
    VideoPart moved = subject.parts().get(0).at(ward.project.folder().resolve("moved.mp4"));
    ward.save(subject.withParts(List.of(moved)));

    Job.Train found = new RunInputs(ward.project, run.folder()).found(run.job());

    assertThat(((CaseVideo) found.training().get(0).source()).parts()).containsExactly(moved);
  }

  @Test
  void onlySettingsThatNoCheckpointDependsOnChangeOnTheWay() {
    ward.labelled("a");

    TrainingRun run =
        runs.adjusted(submit(), Map.of("network.learningRate", "1e-4", "network.depth", "2"));

    assertThat(run.job().overrides()).isEqualTo(Map.of("network.learningRate", "1e-4"));
  }

  @Test
  void aRunRemembersThatItIsForTheCluster() {
    ward.labelled("a");
    submit();
    runs.submit(
        ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).build()),
        onCluster(Compute.automatic()));

    assertThat(runs.all())
        .filteredOn(TrainingRun::onCluster)
        .extracting(TrainingRun::name)
        .containsExactly("phases-2");
  }

  @Test
  void autoIsNotRefusedALanguageModelThatOnlyTheCpuCanHold(@TempDir Path downloads) {
    ProjectJobs jobs =
        new ProjectJobs(
            ward.project,
            new PretrainedWeights(downloads, Map.of()),
            asked ->
                asked.compute().mayUseCuda()
                    ? new MemoryBudget("the GPU", 6_000_000_000L)
                    : new MemoryBudget("this computer", 8_000_000_000L));
    List<Pretrained> offered = new ArrayList<>();
    Compute auto = new Compute(DeviceChoice.AUTO, 1, Optional.of(downloads), Optional.empty());
    JobControls controls =
        new JobControls(auto, asked -> !offered.addAll(asked), now -> {}, new Cancellation());
    List<Pretrained> needs = List.of(Pretrained.QWEN25_3B);
    Job drafting = new Job.Analyse(List.of(), Causality.ALLOWED, Map.of());
    MemoryBudget.Use use = drafting.languageUse(true);

    // 1 GB, and for each of 3.086 billion weights 3 bytes on a GPU, or 2.2 on the CPU.
    assertThat(jobs.order(drafting, auto, Map.of(needs.get(0), downloads)).gpuBytes())
        .isEqualTo(10_258_000_000L);
    assertThatThrownBy(
            () -> jobs.obtain(needs, use, controls.on(new Compute(DeviceChoice.parse("cuda"), 1))))
        .hasMessageContaining("the GPU has 6.0 GB");
    assertThat(offered).isEmpty();
    assertThatThrownBy(() -> jobs.obtain(needs, use, controls)).hasMessageNotContaining("the GPU");
    assertThat(offered).isEqualTo(needs);
  }

  @Test
  void aLanguageModelThatWouldNotFitIsRefusedBeforeAnyDownloadIsOffered(@TempDir Path downloads) {
    ProjectJobs jobs =
        new ProjectJobs(
            ward.project,
            new PretrainedWeights(downloads, Map.of()),
            any -> new MemoryBudget("this computer", 8_000_000_000L));
    List<Pretrained> offered = new ArrayList<>();
    JobControls here =
        new JobControls(
            Compute.automatic(),
            asked -> {
              offered.addAll(asked);
              return false;
            },
            now -> {},
            new Cancellation());
    List<Pretrained> needs = List.of(Pretrained.QWEN25_15B);

    // 1 GB, and 1.5 times 4 bytes for each of 1.54 billion weights.
    assertThatThrownBy(() -> jobs.obtain(needs, MemoryBudget.Use.TRAINING, here))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("10.3 GB", "8.0 GB", "Qwen2.5-0.5B", "Nothing was downloaded");
    assertThat(offered).isEmpty();

    JobControls there = here.on(onCluster(here.compute()));
    assertThatThrownBy(() -> jobs.obtain(needs, MemoryBudget.Use.TRAINING, there))
        .hasMessageNotContaining("8.0 GB");
    assertThat(offered).isEqualTo(needs);
  }

  @Test
  void easingHalvesTheLearningRatesAndBatchesEachTime() {
    ward.labelled("a");
    Map<String, String> bold = Map.of("network.learningRate", "0.8", "encoder.batch", "12");
    runs.submit(
        ward.trainer.plan(
            TrainingOptionsBuilder.of(PHASES).withPreset(Preset.TINY).withOverrides(bold).build()));

    runs.ease(runs.all().get(0));
    runs.ease(runs.all().get(0));

    assertThat(runs.all().get(0).job().overrides())
        .containsEntry("network.learningRate", "0.2")
        .containsEntry("encoder.batch", "3")
        .containsEntry("network.batch", "1");
  }

  private TrainingRun submit() {
    return runs.submit(
        ward.trainer.plan(TrainingOptionsBuilder.of(PHASES).withPreset(Preset.TINY).build()));
  }

  private static Compute onCluster(Compute local) {
    return new Compute(
        local.device(), local.threads(), local.libtorch(), Optional.of(new Cluster(1, List.of())));
  }
}
