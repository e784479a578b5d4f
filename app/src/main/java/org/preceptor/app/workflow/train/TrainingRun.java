package org.preceptor.app.workflow.train;

import java.io.IOException;
import java.util.Optional;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Names;

/**
 * Training that has been asked for and has not finished. It outlasts the program.
 *
 * @param job its frozen cases and settings
 * @param onCluster whether it was last meant for a cluster
 * @param fraction how much of it was done when it last spoke
 * @param problem why it stopped, if something went wrong that it could name
 */
public record TrainingRun(
    JobFolder folder, Job.Train job, boolean onCluster, double fraction, Optional<String> problem) {
  static TrainingRun read(JobFolder folder, Job.Train job, Compute compute) throws IOException {
    double fraction = 0;
    Optional<String> problem = Optional.empty();
    for (JobEvent event : folder.history()) {
      if (event instanceof JobEvent.Step step) {
        fraction = step.fraction();
        problem = Optional.empty();
      } else if (event instanceof JobEvent.Ended ended) {
        problem = ended.problem(folder);
      }
    }
    return new TrainingRun(folder, job, compute.cluster().isPresent(), fraction, problem);
  }

  /** That of the model that it will make. */
  public String name() {
    return job.name();
  }

  public ModelTask kind() {
    return job.kind();
  }

  /** In any letter case. */
  public boolean isNamed(String other) {
    return Names.key(name()).equals(Names.key(other));
  }

  /** Whether both are the same run, at whatever point. */
  public boolean is(TrainingRun other) {
    return folder.equals(other.folder);
  }
}
