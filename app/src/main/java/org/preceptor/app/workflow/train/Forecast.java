package org.preceptor.app.workflow.train;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Fold;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.workflow.models.compute.HomeJobs;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Cost;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunOutline;
import org.preceptor.inference.engine.RunOutlines;
import org.preceptor.store.domain.BadInputException;

/** A plan as its trainer sees it: every setting, and the work that it comes to. */
public final class Forecast {
  /** What a job's process takes before it has any tensor: Java, libtorch and FFmpeg. */
  private static final double IDLE_BYTES = 450e6;

  private final RunOutline outline;
  private final List<RunOutline.Workload> folds;
  private final List<CaseVideo> videos;

  /** Refuses a plan whose settings are wrong. It loads no model, and takes only a moment. */
  public Forecast(Project project, TrainingPlan plan) {
    Job.Train job = Snapshot.of(plan, project.features());
    try {
      this.outline = outline(job);
      this.folds = Fold.of(job).stream().map(fold -> outline(fold.job()).workload()).toList();
    } catch (RefusedException e) {
      throw new BadInputException(Objects.toString(e.getMessage()), e);
    }
    this.videos =
        Stream.concat(job.training().stream(), job.validation().stream())
            .map(Job.Example::source)
            .filter(CaseVideo.class::isInstance)
            .map(CaseVideo.class::cast)
            .toList();
  }

  public List<RunOutline.Setting> settings() {
    return outline.settings();
  }

  /** Times this machine in a job of a few seconds. The result serves for other plans too. */
  public JobEvent.Measured measure(Home home, JobControls controls) {
    return new HomeJobs(home)
        .ask(new Job.MeasurePace(videos.stream().findFirst()), controls, JobEvent.Measured.class);
  }

  public Estimate on(JobEvent.Measured machine) {
    RunOutline.Workload work = outline.workload();
    double decoding = videos.stream().mapToDouble(CaseVideo::pixels).sum() * machine.pixel();
    double watching =
        machine.pace().seconds(work.watching()) + decoding * Math.min(1, work.readings());
    double learning =
        machine
                .pace()
                .seconds(
                    folds.stream()
                        .map(RunOutline.Workload::learning)
                        .reduce(work.learning(), Cost::plus))
            + decoding * Math.max(0, work.readings() - 1);
    return new Estimate(
        machine.device(),
        Duration.ofSeconds(Math.round(machine.start() + watching + learning)),
        Duration.ofSeconds(Math.round(watching)),
        Math.round(IDLE_BYTES + work.memory()),
        machine.memory());
  }

  static RunOutline outline(Job.Train job) {
    return RunOutlines.of(job.request(StandIn::of));
  }
}
