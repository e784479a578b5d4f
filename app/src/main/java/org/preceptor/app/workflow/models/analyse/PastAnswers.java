package org.preceptor.app.workflow.models.analyse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.jobs.AnswerFile;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;

/**
 * Spares a job the videos that these very models have analysed before, and keeps its new results.
 */
final class PastAnswers implements JobRunner.Observer {
  private record Awaited(AnswerFile file, String question, long count, List<JobEvent> answers) {}

  private final Map<String, Awaited> awaited = new HashMap<>();
  private final Project project;
  private final JobRunner.Observer findings;

  PastAnswers(Project project, JobRunner.Observer findings) {
    this.project = project;
    this.findings = findings;
  }

  /**
   * Passes on the answers that are known, and returns the part of the job that must still be run.
   */
  Job.Analyse settle(Job.Analyse job, JobControls controls) {
    List<Job.Subject> open = new ArrayList<>();
    for (Job.Subject subject : job.subjects()) {
      controls.cancellation().check();
      // A case that also has imported features is in the job twice, under one id.
      boolean once =
          job.subjects().stream()
                  .filter(other -> other.source().caseId().equals(subject.source().caseId()))
                  .count()
              == 1;
      if (!(once
          && subject.source() instanceof CaseVideo video
          && recall(video, only(List.of(subject), job), controls.compute()))) {
        open.add(subject);
      }
    }
    return only(open, job);
  }

  @Override
  public void event(JobEvent event) {
    findings.event(event);
    if (event instanceof JobEvent.Timeline timeline) {
      keep(timeline.caseId(), event);
    } else if (event instanceof JobEvent.Report report) {
      keep(report.caseId(), event);
    }
  }

  private boolean recall(CaseVideo video, Job.Analyse alone, Compute compute) {
    AnswerFile file = new AnswerFile(project.answersAbout(video.fingerprint()));
    String question = AnswerFile.question(alone, compute);
    Optional<List<JobEvent>> known = file.answersTo(question);
    Job.Subject subject = alone.subjects().get(0);
    long models = subject.phaseModel().stream().count() + subject.reportModel().stream().count();
    known.ifPresentOrElse(
        answers -> answers.forEach(findings::event),
        () -> awaited.put(video.caseId(), new Awaited(file, question, models, new ArrayList<>())));
    return known.isPresent();
  }

  private void keep(String caseId, JobEvent answer) {
    Awaited wanted = awaited.get(caseId);
    if (wanted != null) {
      wanted.answers.add(answer);
      if (wanted.answers.size() == wanted.count) {
        wanted.file.write(wanted.question, wanted.answers);
      }
    }
  }

  private static Job.Analyse only(List<Job.Subject> subjects, Job.Analyse job) {
    return new Job.Analyse(subjects, job.hindsight(), job.wording());
  }
}
