package org.preceptor.app.jobs;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Slurm's commands, for the jobs of one folder. They share a name, by which they are found again.
 */
final class Slurm {
  private static final long SECONDS_TO_ANSWER = 90;

  /** A job or array task that has not left the queue, and why it waits if it does. */
  record Entry(boolean waiting, String reason) {}

  private final JobFolder folder;
  private final String name;

  Slurm(JobFolder folder) {
    this.folder = folder;
    this.name = "preceptor-" + folder.path().getFileName();
  }

  static boolean isInstalled() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(Objects.toString(System.getenv("PATH"), ""))
        .anyMatch(directory -> new File(directory, "sbatch").canExecute());
  }

  /** Queues a script to run in the job's folder, and gives its id. */
  String submit(Path script, List<String> options) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "sbatch",
                "--parsable",
                "--job-name=" + name,
                "--chdir=" + folder.path(),
                "--open-mode=append",
                "--requeue"));
    command.addAll(options);
    command.add(script.toString());
    // A site's plugins may print advice first, and a cluster's name may follow the id.
    return run(command).stream()
        .filter(line -> line.matches("\\d+(;.*)?"))
        .map(line -> line.split(";", -1)[0])
        .findFirst()
        .orElseThrow(() -> new IOException("sbatch gave no job id"));
  }

  /** In the order of submission. */
  List<Entry> queue() throws IOException {
    return run(
            List.of(
                "squeue", "--noheader", "--all", "--sort=i", "--name=" + name, "--format=%T|%r"))
        .stream()
        .map(line -> line.split("\\|", 2))
        .filter(fields -> fields.length == 2)
        .map(fields -> new Entry(fields[0].equals("PENDING"), fields[1]))
        .toList();
  }

  /** Ends them all, or only those that have not started. */
  void cancel(boolean onlyWaiting) throws IOException {
    run(
        onlyWaiting
            ? List.of("scancel", "--state=PENDING", "--name=" + name)
            : List.of("scancel", "--name=" + name));
  }

  private List<String> run(List<String> command) throws IOException {
    Path answer = Files.createTempFile("slurm", ".txt");
    try {
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(answer.toFile());
      // A user's own defaults for squeue, such as a partition, would hide the jobs.
      builder.environment().keySet().removeIf(variable -> variable.matches("S(QUEUE|CANCEL)_.*"));
      int status = awaited(builder.start(), command.get(0));
      String text = new String(Files.readAllBytes(answer), StandardCharsets.UTF_8).strip();
      if (status != 0) {
        throw new IOException(text.replaceAll("\\s*\n\\s*", "; "));
      }
      return text.lines().toList();
    } finally {
      Files.deleteIfExists(answer);
    }
  }

  private static int awaited(Process process, String program) throws IOException {
    try {
      if (!process.waitFor(SECONDS_TO_ANSWER, TimeUnit.SECONDS)) {
        throw new IOException(program + " did not answer");
      }
      return process.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Cancellation.cancelled();
    } finally {
      process.destroyForcibly();
    }
  }
}
