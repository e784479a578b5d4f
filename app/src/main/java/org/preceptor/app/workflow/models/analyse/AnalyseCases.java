package org.preceptor.app.workflow.models.analyse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Track;

/**
 * Runs models on cases and stores what they make under the models' own names, so no person's work
 * is touched. Each result is stored as it arrives, and stays if the rest is cancelled or fails.
 */
public final class AnalyseCases {
  private final Project project;
  private final PretrainedWeights weights;

  /** Hears of each case's results, in the order of these methods. */
  public interface Listener {
    /** For a caller that needs only the {@link Outcome}. */
    Listener NONE = new Listener() {};

    /** Takes the phases of as much as {@code model} has watched, which may yet change. */
    default void timelineSoFar(Case subject, String model, Track track) {}

    default void timelineStored(Case subject, PhaseRun run) {}

    /** Takes the next piece of a draft that {@code model} is still writing. */
    default void reportText(Case subject, String model, String piece) {}

    default void reportStored(Case subject, DraftReport report) {}

    /** The job goes on to the next case, and the {@link Outcome} says why this one failed. */
    default void failed() {}

    /** No model had to be run, since all the results were in the cache. */
    default void nothingNew() {}
  }

  /** What was stored for one case. */
  public record Analysed(Case subject, Optional<PhaseRun> timeline, Optional<DraftReport> report) {}

  /**
   * How an analysis went.
   *
   * @param models those that were run
   * @param notes why a kind of model was not run, and what to do about it
   * @param failures a sentence for each case that should have been analysed and was not
   */
  public record Outcome(
      List<Analysed> analysed,
      List<SavedModel> models,
      List<String> notes,
      List<String> failures) {}

  public AnalyseCases(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
  }

  /** Analyses what it can. It refuses at once if that is nothing, and says what to do. */
  public Outcome run(AnalysisRequest request, JobControls controls, Listener listener) {
    AnalysisPlan plan = AnalysisPlan.of(request, project);
    Findings findings = new Findings(plan, project, listener);
    PastAnswers past = new PastAnswers(project, findings);
    Job.Analyse job = past.settle(plan.job(project), controls);
    if (job.subjects().isEmpty()) {
      listener.nothingNew();
    } else {
      new ProjectJobs(project, weights).run(job, plan.needs(), controls, past);
    }
    return new Outcome(
        findings.analysed(),
        plan.models(),
        plan.notes(),
        Stream.concat(plan.passedOver().stream(), findings.failures().stream()).toList());
  }
}
