package org.preceptor.app.cli.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.jobs.Cluster;
import org.preceptor.app.workflow.models.compute.ComputeSettings;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Option;

/** The options that send training to a Slurm cluster. */
final class ClusterOptions {
  @Option(
      names = "--slurm",
      description = "Train on the Slurm cluster that shares this project's folder.")
  boolean slurm;

  @Option(
      names = "--sbatch",
      paramLabel = "OPTION",
      description =
          "Passes an option to sbatch, as in --sbatch=--partition=gpu. Repeat it for more.")
  List<String> options = new ArrayList<>();

  @Option(
      names = "--tasks",
      paramLabel = "N",
      description = "How many array tasks read the videos (default: 8).")
  Optional<Integer> tasks = Optional.empty();

  @Option(
      names = "--detach",
      description = "Submit and return. Later, --resume follows the job and saves its model.")
  boolean detach;

  /** The user's usual options come first, so that those given here win. */
  Optional<Cluster> chosen(ComputeSettings settings) {
    if (!slurm) {
      if (detach || tasks.isPresent() || !options.isEmpty()) {
        throw new BadInputException("--sbatch, --tasks and --detach need --slurm.");
      }
      return Optional.empty();
    }
    Cluster usual = settings.cluster();
    return Optional.of(
        new Cluster(
            tasks.orElse(usual.tasks()),
            Stream.concat(usual.options().stream(), options.stream()).toList()));
  }
}
