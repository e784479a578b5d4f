package org.preceptor.app.workflow.model;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Pretrained;

/** Runs a job in a project's folders, once the pretrained weights that it needs are here. */
final class ProjectJobs {
  private final Project project;
  private final PretrainedWeights weights;

  ProjectJobs(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
  }

  void run(Job job, Collection<Pretrained> needs, Controls controls, JobRunner.Observer observer) {
    Map<Pretrained, Path> folders = controls.obtain(weights, needs);

    new JobRunner(project.jobs(), controls.progress(), controls.cancellation())
        .run(order(job, controls.compute(), folders), observer);
  }

  JobOrder order(Job job, Compute compute, Map<Pretrained, Path> pretrained) {
    return new JobOrder(
        job, compute, project.cache().resolve("features").toAbsolutePath(), pretrained);
  }
}
