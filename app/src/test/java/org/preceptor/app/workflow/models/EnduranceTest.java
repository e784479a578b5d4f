package org.preceptor.app.workflow.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.preceptor.app.cli.TinyCases;
import org.preceptor.app.download.Consent;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.files.Folders;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.app.workflow.train.TrainingOptionsBuilder;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.TrainingEvent;

/** Runs each real trainer in the real child process, at its smallest, for long or with mishaps. */
@Tag("slow")
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class EnduranceTest {
  private static final int KILLS = 10;
  private static final int LONG_STAGE = 2000;

  /** By now the compiler and the heap have settled. */
  private static final int WARM = 500;

  private static final long MOST_GROWTH_KB = 30_000;

  @AutoClose private Project project;
  private TrainingRuns runs;
  private TrainModel trainer;

  @BeforeEach
  void open(@TempDir Path folder) {
    project = Project.open(TinyCases.project(folder, 3));
    PretrainedWeights weights = new PretrainedWeights(folder, Map.of());
    runs = new TrainingRuns(project, weights);
    trainer = new TrainModel(project, weights);
  }

  @ParameterizedTest
  @EnumSource
  void killedTenTimesItEndsWithTheWeightsOfAnUnbrokenRun(ModelTask kind) throws IOException {
    Map<String, String> settings = smallest(kind, kind == ModelTask.ENCODER ? 200 : 60);
    List<TrainingEvent> story = new ArrayList<>();
    Path unbroken = sit(submit(kind, settings), story::add);
    Folders.discard(project.folder().resolve("cache"));
    // Some of the end is spared, or the run could finish between the event and the signal.
    int[] moments =
        new Random(kind.id().hashCode())
            .ints(0, story.size() * 9 / 10)
            .distinct()
            .limit(KILLS)
            .sorted()
            .toArray();

    TrainingRun run = submit(kind, settings);
    for (int moment : moments) {
      Consumer<TrainingEvent> kill =
          event -> {
            if (story.indexOf(event) >= moment) {
              child().ifPresent(ProcessHandle::destroyForcibly);
            }
          };
      assertThatThrownBy(() -> sit(run, kill)).isInstanceOf(JobFailedException.class);
    }
    Path resumed = sit(run, event -> {});

    assertThat(RunRecord.in(resumed).orElseThrow().resumedFromStep()).isPositive();
    assertThat(resumed.resolve(Pretrained.WEIGHTS_FILE))
        .hasSameBinaryContentAs(unbroken.resolve(Pretrained.WEIGHTS_FILE));
    assertThat(ModelCard.read(resumed).metrics()).isEqualTo(ModelCard.read(unbroken).metrics());
  }

  @ParameterizedTest
  @CsvSource({"PHASES, network", "REPORTS, adapter", "ENCODER, encoder"})
  @EnabledOnOs(value = OS.LINUX, disabledReason = "It reads /proc")
  void memoryIsFlatOverTwoThousandSteps(ModelTask kind, String stage) {
    Map<String, String> settings = smallest(kind, 1);
    settings.put(stage + ".steps", Integer.toString(LONG_STAGE));
    settings.put("patience", "100");
    NavigableMap<Integer, Long> resident = new TreeMap<>();

    sit(
        submit(kind, settings),
        event -> {
          if (event instanceof TrainingEvent.Loss loss) {
            child()
                .flatMap(EnduranceTest::residentKb)
                .ifPresent(size -> resident.putIfAbsent(loss.step(), size));
          }
        });

    long warm = Objects.requireNonNull(resident.get(WARM));
    long last = Objects.requireNonNull(resident.lowerEntry(LONG_STAGE)).getValue();
    System.out.printf("%s: %d kB at step %d, and %d kB at the end%n", kind.id(), warm, WARM, last);
    assertThat(resident.lastKey()).isGreaterThan(LONG_STAGE * 9 / 10);
    assertThat(last - warm).isLessThan(MOST_GROWTH_KB);
  }

  private static Map<String, String> smallest(ModelTask kind, int steps) {
    Map<String, String> settings = new HashMap<>();
    String sizes =
        switch (kind) {
          case PHASES -> "frames.width=32 frames.height=16 encoder.width=4 encoder.batch=4";
          case REPORTS ->
              "clips.width=32 clips.height=16 clips.frames=4 encoder.width=16 encoder.batch=2"
                  + " decoder.width=16 decoder.depth=1 maxTokens=8";
          case ENCODER ->
              "clips.width=32 clips.height=16 clips.frames=4 encoder.width=16 batch=4"
                  + " batch.siblings=2 probe.clips=12";
        };
    Stream.of(sizes.split(" "))
        .map(pair -> pair.split("=", 2))
        .forEach(pair -> settings.put(pair[0], pair[1]));
    List<String> stages =
        switch (kind) {
          case PHASES -> List.of("encoder", "network", "online");
          case REPORTS -> List.of("encoder", "text", "adapter", "lora");
          case ENCODER -> List.of("encoder");
        };
    stages.forEach(stage -> settings.put(stage + ".steps", Integer.toString(steps)));
    return settings;
  }

  private TrainingRun submit(ModelTask kind, Map<String, String> settings) {
    return runs.submit(
        trainer.plan(
            TrainingOptionsBuilder.of(kind)
                .withPreset(Preset.TINY)
                .withOverrides(settings)
                .withCases(
                    Optional.of(project.select("case1,case2")),
                    Optional.of(project.select("case3")))
                .build()));
  }

  /** Gives the model's folder. What earlier sittings said is heard before there is a child. */
  private Path sit(TrainingRun run, Consumer<TrainingEvent> listener) {
    JobControls controls =
        new JobControls(
            new Compute(DeviceChoice.parse("cpu"), 1),
            Consent.WITHHELD,
            progress -> {},
            new Cancellation());
    return runs.carryOn(run, controls, news -> listener.accept(news.news())).folder();
  }

  private static Optional<ProcessHandle> child() {
    return ProcessHandle.current().children().findFirst();
  }

  private static Optional<Long> residentKb(ProcessHandle process) {
    try {
      return Pattern.compile("VmRSS:\\s*(\\d+) kB")
          .matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")))
          .results()
          .map(match -> Long.parseLong(match.group(1)))
          .findFirst();
    } catch (IOException justEnded) {
      return Optional.empty();
    }
  }
}
