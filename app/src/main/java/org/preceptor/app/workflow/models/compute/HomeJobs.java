package org.preceptor.app.workflow.models.compute;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.JobRunner;

/** Runs short jobs that belong to no project. */
public final class HomeJobs {
  private final Path jobs;

  public HomeJobs(Home home) {
    this(home.jobs());
  }

  HomeJobs(Path jobs) {
    this.jobs = jobs;
  }

  /** Runs a job, and gives the event of type {@code answer} that it is known to send. */
  public <E extends JobEvent> E ask(Job job, JobControls controls, Class<E> answer) {
    List<E> answers = new ArrayList<>();
    new JobRunner(jobs, controls.progress(), controls.cancellation())
        .run(
            new JobOrder(job, controls.compute(), jobs, Map.of()),
            new JobRunner.Observer() {
              @Override
              public void event(JobEvent event) {
                if (answer.isInstance(event)) {
                  answers.add(answer.cast(event));
                }
              }
            });
    return answers.get(0);
  }
}
