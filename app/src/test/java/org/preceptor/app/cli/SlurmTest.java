package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.store.text.TextFile;

@Tag("slow")
@Timeout(600)
class SlurmTest {
  private static OneNodeSlurm slurm;

  @TempDir Path folder;

  @BeforeAll
  static void startCluster(@TempDir Path state) throws IOException {
    slurm = new OneNodeSlurm(state);
  }

  @AfterAll
  static void stopCluster() throws IOException {
    slurm.close();
  }

  @Test
  void aRunThatIsRequeuedAndThenWarnedOfItsLimitGivesTheSameFeaturesAndModelAsALocalOne()
      throws Exception {
    Path local = TinyCases.project(folder.resolve("local"), 3);
    Path shared = TinyCases.project(folder.resolve("it's $HOME shared"), 3);
    finish(train(local));

    finish(train(shared, "--slurm", "--tasks=2", "--detach"));
    assertThat(slurm.ask("squeue", "--noheader", "--format=%E")).contains("afterany:");
    Path job = jobIn(shared);
    await(() -> count(job, "\"device\"") == 1);
    assertThat(pictures(shared)).as("made by the array").hasSize(3).isEqualTo(pictures(local));
    String id =
        slurm
            .ask("squeue", "--noheader", "--sort=-i", "--format=%i")
            .lines()
            .findFirst()
            .orElseThrow();
    slurm.ask("scontrol", "requeue", id);
    await(
        () ->
            count(job, "\"device\"") == 2
                && events(job)
                    .substring(events(job).lastIndexOf("\"device\""))
                    .contains("Learning"));
    slurm.ask("scancel", "--batch", "--signal=USR1", id);
    await(() -> count(job, "\"device\"") == 3);
    String result = finish(train(shared, "--resume", "--json"));

    assertThat(result).containsPattern("\"resumedFromStep\" : [1-9]");
    assertThat(shared.resolve("models/m/model.safetensors"))
        .hasSameBinaryContentAs(local.resolve("models/m/model.safetensors"));
    assertThat(contents(shared, ".safetensors"))
        .hasSize(3)
        .isEqualTo(contents(local, ".safetensors"));
    assertThat(shared.resolve("jobs")).isEmptyDirectory();
  }

  @Test
  void cancellingTakesTheJobOffTheClusterAndKeepsItsCheckpoint() throws Exception {
    Path project = TinyCases.project(folder.resolve("project"), 1);
    Process terminal = train(project, "--slurm", "--set=encoder.steps=100000");
    await(() -> Files.readString(log()).contains("Learning"));

    terminal.destroy();
    terminal.waitFor();

    await(() -> slurm.ask("squeue", "--noheader").isEmpty());
    assertThat(jobIn(project).resolve("checkpoints")).isNotEmptyDirectory();
    assertThat(log()).content().contains("--resume --slurm");
  }

  @Test
  void aJobThatTheClusterRefusesOrEndsIsExplained() throws Exception {
    Path project = TinyCases.project(folder.resolve("project"), 1);

    assertThat(train(project, "--slurm", "--sbatch=--partition=none").waitFor()).isEqualTo(2);
    assertThat(log()).content().contains("Slurm did not take the job", "Invalid partition name");

    Process terminal = train(project, "--slurm", "--sbatch=--hold");
    await(() -> Files.readString(log()).contains("Waiting for the cluster (JobHeld"));
    slurm.ask("scancel", "--state=PENDING");

    assertThat(terminal.waitFor()).isEqualTo(1);
    assertThat(log()).content().contains("The cluster ended the job before it was done");
  }

  private Process train(Path project, String... options) throws IOException {
    Stream<String> usual =
        Stream.of(
            "train",
            "phases",
            project.toString(),
            "--name=m",
            "--preset=tiny",
            "--folds=0",
            "--threads=1",
            "--set=effort=0.2",
            "--set=frames.width=32",
            "--set=frames.height=32");
    return slurm.preceptor(log(), Stream.concat(usual, Stream.of(options)).toList());
  }

  private String finish(Process process) throws IOException, InterruptedException {
    assertThat(process.waitFor())
        .as(() -> log().toFile().exists() ? TextFile.read(log()).text() : "")
        .isZero();
    return Files.readString(log());
  }

  private Path log() {
    return folder.resolve("terminal.log");
  }

  private static Path jobIn(Path project) throws IOException {
    try (Stream<Path> jobs = Files.list(project.resolve("jobs"))) {
      return jobs.findFirst().orElseThrow();
    }
  }

  private static String events(Path job) throws IOException {
    return Files.readString(job.resolve("events.jsonl"));
  }

  private static long count(Path job, String word) throws IOException {
    return events(job).lines().filter(line -> line.contains(word)).count();
  }

  private static Map<Path, ByteBuffer> pictures(Path project) throws IOException {
    return contents(project, ".rgb");
  }

  private static Map<Path, ByteBuffer> contents(Path project, String ending) throws IOException {
    Map<Path, ByteBuffer> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(project.resolve("cache/features"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(ending)).toList()) {
        contents.put(project.relativize(file), ByteBuffer.wrap(Files.readAllBytes(file)));
      }
    }
    return contents;
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(100);
    }
  }
}
