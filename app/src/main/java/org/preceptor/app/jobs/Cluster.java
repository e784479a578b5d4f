package org.preceptor.app.jobs;

import java.util.List;
import java.util.regex.Pattern;
import org.preceptor.store.domain.BadInputException;

/**
 * How a training job is given to Slurm.
 *
 * @param tasks the most array tasks that share the reading of the videos
 * @param options passed to {@code sbatch} after ours, such as {@code --partition=gpu}
 */
public record Cluster(int tasks, List<String> options) {
  public static final int USUAL_TASKS = 8;

  /** Slurm's own limit, unless it is configured otherwise. */
  private static final int MOST_TASKS = 1000;

  /** Those that Preceptor finds and follows its jobs by. */
  private static final Pattern OURS =
      Pattern.compile("--(job-name|array|dependency|chdir|output|error|wrap|wait|clusters?)(=.*)?");

  public Cluster {
    options = List.copyOf(options);
    if (tasks < 1 || tasks > MOST_TASKS) {
      throw new BadInputException(
          "The number of array tasks must be from 1 to %d, not %d.".formatted(MOST_TASKS, tasks));
    }
    for (String option : options) {
      if (!option.startsWith("--")) {
        throw new BadInputException(
            "Give sbatch's options in their long form, such as --partition=gpu, and not \"%s\"."
                .formatted(option));
      }
      if (OURS.matcher(option).matches()) {
        throw new BadInputException("Preceptor cannot follow a job that was given " + option + ".");
      }
    }
  }

  /** Whether this computer has Slurm's commands. */
  public static boolean isAvailable() {
    return Slurm.isInstalled();
  }
}
