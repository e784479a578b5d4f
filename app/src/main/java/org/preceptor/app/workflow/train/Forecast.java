package org.preceptor.app.workflow.train;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Fold;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.workflow.models.compute.HomeJobs;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.engine.RunOutlines;
import org.preceptor.store.domain.BadInputException;

/** A plan as its trainer sees it: every setting, and the work that it comes to. */
public final class Forecast {
  private final Job.Train job;

  private final RunOutline outline;

  /** Refuses a plan whose settings are wrong. It loads no model, and takes only a moment. */
  public Forecast(Project project, TrainingPlan plan) {
    this.job = Snapshot.of(plan, project.features());
    try {
      this.outline = outline(job);
    } catch (RefusedException e) {
      throw new BadInputException(Objects.toString(e.getMessage()), e);
    }
  }

  public List<RunOutline.Setting> settings() {
    return outline.settings();
  }

  /** Whether the two would take the same time: their names and seeds may differ. */
  public boolean isLike(Forecast other) {
    return outline.equals(other.outline)
        && job.folds().size() == other.job.folds().size()
        && job.videos().equals(other.job.videos());
  }

  /** Rehearses the run in a job of a few seconds, which downloads nothing. */
  public Estimate measure(Home home, JobControls controls) {
    return on(
        new HomeJobs(home)
            .ask(new Job.MeasurePace(Optional.of(job)), controls, JobEvent.Measured.class));
  }

  Estimate on(JobEvent.Measured machine) {
    RunOutline.Workload work = outline.workload();
    double decoding = job.videos().stream().mapToDouble(CaseVideo::pixels).sum() * machine.pixel();
    double watching = machine.flop() * work.watching() + decoding * Math.min(1, work.readings());
    double folds =
        Fold.of(job).stream().mapToDouble(fold -> outline(fold.job()).workload().learning()).sum();
    double learning =
        machine.flop() * (work.learning() + folds) + decoding * Math.max(0, work.readings() - 1);
    return new Estimate(
        machine.device(),
        Duration.ofSeconds(Math.round(machine.rehearsed() + watching + learning)),
        Duration.ofSeconds(Math.round(watching)),
        Math.round(machine.peakMemory() + work.memory()),
        machine.memory());
  }

  static RunOutline outline(Job.Train job) {
    return RunOutlines.of(job.request(StandIn::of));
  }
}
