package org.preceptor.app.workflow.models.compute;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.domain.BadInputException;

/** Runs a job in a project's folders, once the pretrained weights that it needs are here. */
public final class ProjectJobs {
  private final Project project;
  private final PretrainedWeights weights;
  private final Function<JobControls, MemoryBudget> memory;

  public ProjectJobs(Project project, PretrainedWeights weights) {
    this(project, weights, controls -> memoryOfDevice(project.jobs(), controls));
  }

  public ProjectJobs(
      Project project, PretrainedWeights weights, Function<JobControls, MemoryBudget> memory) {
    this.memory = memory;
    this.project = project;
    this.weights = weights;
  }

  public void run(
      Job job, Collection<Pretrained> needs, JobControls controls, JobRunner.Observer observer) {
    Map<Pretrained, Path> folders =
        obtain(needs, job.languageUse(controls.compute().mayUseCuda()), controls);

    new JobRunner(project.jobs(), controls.progress(), controls.cancellation())
        .run(order(job, controls.compute(), folders), observer);
  }

  /** The weights' folders. A language model that the device could not hold is not downloaded. */
  public Map<Pretrained, Path> obtain(
      Collection<Pretrained> needs, MemoryBudget.Use use, JobControls controls) {
    // What a cluster's nodes have cannot be known from here.
    if (controls.compute().cluster().isEmpty()) {
      weights.missing(needs).stream()
          .filter(each -> each.family() == Pretrained.Family.LANGUAGE)
          .forEach(each -> requireRoom(each, use, controls));
    }
    return controls.obtain(weights, needs);
  }

  private void requireRoom(Pretrained language, MemoryBudget.Use use, JobControls controls) {
    MemoryBudget budget = memory.apply(controls);
    MemoryBudget.Use held = use;
    if (controls.compute().mayUseCuda()
        && controls.compute().device().kind() == DeviceChoice.Kind.AUTO
        && use.bytes(language.parameters()) > budget.bytes()) {
      // The job will pass the GPU over.
      budget = memory.apply(controls.on(new Compute(DeviceChoice.parse("cpu"), 1)));
      held = use.isCompact() ? MemoryBudget.Use.COMPACT_DRAFTING : use;
    }
    try {
      budget.require(language.repository(), language.parameters(), held);
    } catch (RefusedException e) {
      throw new BadInputException(e.getMessage() + " Nothing was downloaded.", e);
    }
  }

  /** Only a job can tell how much a GPU has. */
  private static MemoryBudget memoryOfDevice(Path jobs, JobControls controls) {
    return controls.compute().mayUseCuda()
        ? new HomeJobs(jobs)
            .ask(new Job.MeasurePace(Optional.empty()), controls, JobEvent.Measured.class)
            .memory()
        : MemoryBudget.mainMemory();
  }

  public JobOrder order(Job job, Compute compute, Map<Pretrained, Path> pretrained) {
    return new JobOrder(job, compute, project.derived(), pretrained);
  }
}
