package org.preceptor.app.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.app.jobs.Progress;
import org.preceptor.app.launch.Main;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.app.workflow.train.TrainingOptionsBuilder;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;

/** Ends a real training run, which would otherwise take minutes, in each way but success. */
@Timeout(120)
@Tag("slow")
class StoppingJobsTest {
  private static final String LONG_RUN = "10";

  @TempDir Path folder;
  private final Cancellation cancellation = new Cancellation();

  @BeforeEach
  void makeProject() {
    TinyCases.project(folder, 1);
  }

  @Test
  void cancellingLeavesNoModelAndNoProcess() {
    assertThatThrownBy(() -> trainUntil(cancellation::request))
        .isInstanceOf(CancellationException.class);

    assertThat(jobsOf(ProcessHandle.current())).isEmpty();
    assertThat(folder.resolve("models")).isEmptyDirectory();
  }

  @Test
  void aKilledChildIsExplainedAndItsLogKept() {
    assertThatThrownBy(
            () ->
                trainUntil(
                    () -> jobsOf(ProcessHandle.current()).forEach(ProcessHandle::destroyForcibly)))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContainingAll("The job ", "job.log");

    assertThat(folder.resolve("models")).isEmptyDirectory();
    assertThat(folder.resolve("jobs")).isDirectoryRecursivelyContaining("glob:**/job.log");
  }

  @Test
  void aChildWhoseParentDiesStopsAndItsRunIsOfferedAgain() throws Exception {
    Process parent = trainingInAnotherProcess();
    ProcessHandle child = jobsOf(parent.toHandle()).get(0);
    try {
      parent.destroyForcibly();
      while (child.info().command().isPresent()) {
        Thread.sleep(50);
      }
      assertThat(
              Ran.in(folder, "runs", "list", folder, "--json").json().at("/runs/0/model").asText())
          .isEqualTo("phases-1");
      assertThat(folder.resolve("models")).isEmptyDirectory();
    } finally {
      child.destroyForcibly();
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot signal a process there")
  void aSignalToTheCommandCancelsIt() throws Exception {
    Process parent = trainingInAnotherProcess();
    ProcessHandle child = jobsOf(parent.toHandle()).get(0);

    parent.toHandle().destroy();

    assertThat(parent.errorReader().lines()).last().isEqualTo("Cancelled.");
    assertThat(parent.waitFor(20, SECONDS)).isTrue();
    assertThat(child.isAlive()).isFalse();
    assertThat(folder.resolve("models")).isEmptyDirectory();
  }

  /** Trains, and acts once the child is at work. */
  private void trainUntil(Runnable action) {
    Consumer<Progress> watch = progress -> progress.device().ifPresent(device -> action.run());
    try (Project project = Project.open(folder)) {
      TrainModel trainer = new TrainModel(project, new PretrainedWeights(folder, Map.of()));
      trainer.run(
          trainer.plan(
              TrainingOptionsBuilder.of(ModelTask.PHASES)
                  .withPreset(Preset.TINY)
                  .withOverrides(Map.of("effort", LONG_RUN))
                  .build()),
          new JobControls(Compute.automatic(), Consent.WITHHELD, watch, cancellation));
    }
  }

  /** Starts the command, and returns once its child has reported a stage. */
  private Process trainingInAnotherProcess() throws IOException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            Main.class.getName(),
            "train",
            "phases",
            folder.toString(),
            "--preset=tiny",
            "--set=effort=" + LONG_RUN);
    command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process parent = command.start();
    BufferedReader stages = parent.errorReader();
    assertThat(stages.lines().anyMatch("Starting"::equals)).isTrue();
    assertThat(stages.readLine()).isNotNull();
    return parent;
  }

  private static List<ProcessHandle> jobsOf(ProcessHandle parent) {
    return parent
        .children()
        .filter(child -> child.info().command().orElse("").matches(".*java(\\.exe)?"))
        .toList();
  }
}
