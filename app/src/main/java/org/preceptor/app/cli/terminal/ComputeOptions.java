package org.preceptor.app.cli.terminal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Pretrained;
import picocli.CommandLine.Option;

/** The options of every command that runs a model, and that model's ties to the terminal. */
public final class ComputeOptions {
  @Option(
      names = "--device",
      paramLabel = "DEVICE",
      description = "auto (the default), cpu, cuda, cuda:N or mps.")
  Optional<String> device = Optional.empty();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "CPU threads to use. The default is one for each processor.")
  Optional<Integer> threads = Optional.empty();

  /** Runs work for a command that has none of these options. */
  public static <T> T runAsUsual(Terminal terminal, Function<JobControls, T> work) {
    return new ComputeOptions().run(terminal, work);
  }

  /** Runs work with a progress bar, a question before any download, and Ctrl-C to cancel it. */
  public <T> T run(Terminal terminal, Function<JobControls, T> work) {
    return run(terminal, "", work);
  }

  /** The same, where {@code alternative} is a sentence on how to do without the download. */
  <T> T run(Terminal terminal, String alternative, Function<JobControls, T> work) {
    return run(terminal, alternative, Optional.empty(), work);
  }

  /** The same, for work that may go to a cluster. */
  public <T> T run(
      Terminal terminal,
      String alternative,
      Optional<Cluster> cluster,
      Function<JobControls, T> work) {
    Compute compute =
        new ComputeSettings(terminal.home()).of(device.map(DeviceChoice::parse), threads, cluster);
    Cancellation cancellation = new Cancellation();
    try (ControlC controlC = new ControlC(cancellation)) {
      try {
        return work.apply(
            new JobControls(
                compute,
                weights ->
                    controlC.whileIdle(() -> terminal.confirm(question(weights, alternative))),
                now -> terminal.progress().update(now.activity(), now.fraction(), now.timeLeft()),
                cancellation));
      } catch (CancellationException e) {
        terminal.note("Cancelled.");
        throw e;
      }
    }
  }

  private static String question(List<Pretrained> weights, String alternative) {
    return "This needs pretrained weights from huggingface.co. None of your data is sent.\n"
        + Consent.describe(weights).indent(2)
        + (alternative.isEmpty() ? "" : alternative + "\n")
        + "Download them?";
  }
}
