package org.preceptor.app.workflow.models.analyse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.HoldOut;
import org.preceptor.app.workflow.train.ReferenceReport;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.TestCases;

/** Has a model draft the cases that people have not done, and says which to do first. */
public final class PreLabel {
  /** What it adds to a case's worth that no labelled case has its trainee. */
  private static final double NEW_TRAINEE = 0.1;

  private final Project project;
  private final AnalyseCases analysis;

  /**
   * A case that has a model's draft and no person's work.
   *
   * @param worth how much its label would help, which means something only beside the others'
   */
  public record Candidate(Case subject, double worth, String reason) {}

  /**
   * The cases that people have yet to do.
   *
   * @param ranked those that the model has drafted, the most helpful first
   * @param undrafted the others
   * @param failures a sentence for each case that could not be drafted just now
   */
  public record Backlog(List<Candidate> ranked, List<Case> undrafted, List<String> failures) {}

  public PreLabel(Project project, PretrainedWeights weights) {
    this.project = project;
    this.analysis = new AnalyseCases(project, weights);
  }

  /** Drafts the cases that the model has not, and then ranks them all. */
  public Backlog run(SavedModel model, JobControls controls, AnalyseCases.Listener listener) {
    Backlog before = backlog(model);
    if (before.undrafted().isEmpty()) {
      return before;
    }
    AnalysisRequest request =
        new AnalysisRequest(Optional.of(before.undrafted()), Map.of(model.kind(), model.name()));
    List<String> failures = analysis.run(request, controls, listener).failures();
    Backlog after = backlog(model);
    return new Backlog(after.ranked(), after.undrafted(), failures);
  }

  /** Ranks from what is stored. A case that may not be trained on is not listed. */
  public Backlog backlog(SavedModel model) {
    Store store = project.store();
    TestCases tests = store.releases().testCases();
    ModelInputs inputs = new ModelInputs(project.features(), model.card().features());
    List<CaseWork> works =
        store.cases().all().stream()
            .filter(subject -> inputs.exist(subject) && tests.objectionTo(subject).isEmpty())
            .filter(subject -> model.objectionTo(subject, store.definitions()).isEmpty())
            .map(subject -> store.work().on(subject.id()))
            .toList();
    List<CaseWork> done = works.stream().filter(work -> isDone(work, model.kind())).toList();
    List<Candidate> ranked = new ArrayList<>();
    List<Case> undrafted = new ArrayList<>();
    works.stream()
        .filter(work -> !isDone(work, model.kind()))
        .forEach(
            work ->
                (model.kind() == ModelTask.PHASES
                        ? byDoubt(work, model)
                        : byRarity(work, model, done))
                    .map(candidate -> withTrainee(candidate, done))
                    .ifPresentOrElse(ranked::add, () -> undrafted.add(work.subject())));
    ranked.sort(Comparator.comparingDouble(Candidate::worth).reversed());
    return new Backlog(ranked, undrafted, List.of());
  }

  private static boolean isDone(CaseWork work, ModelTask kind) {
    return kind == ModelTask.PHASES
        ? !work.reference().track().isEmpty()
        : !ReferenceReport.of(work.reference(), work.subject().rubric().scale()).isEmpty();
  }

  /**
   * The share of the time that the model expects to have wrong. Its confidence means little in a
   * case that is unlike its lessons, so such a case comes before all others.
   */
  private static Optional<Candidate> byDoubt(CaseWork work, SavedModel model) {
    return work.phaseRuns().stream()
        .filter(run -> run.model().name().equals(model.name()))
        .findFirst()
        .map(
            run -> {
              double doubt =
                  run.track().segments().stream()
                          .mapToDouble(
                              each ->
                                  (1 - each.confidence().orElse(1))
                                      * each.range().length().micros())
                          .sum()
                      / Math.max(1, run.track().end().micros());
              boolean unfamiliar = !model.card().cautions().containsAll(run.cautions());
              boolean sure =
                  run.track().segments().stream().anyMatch(each -> each.confidence().isPresent());
              String reason =
                  sure
                      ? "The model is %s sure.".formatted(Percent.of(1 - doubt))
                      : "The model has not been checked, so cannot say how sure it is.";
              return unfamiliar
                  ? new Candidate(
                      work.subject(), 1 + doubt, "It looks unlike the cases learnt from.")
                  : new Candidate(work.subject(), doubt, reason);
            });
  }

  /** A report model has no confidence, so ratings that it has few examples of come first. */
  private static Optional<Candidate> byRarity(
      CaseWork work, SavedModel model, List<CaseWork> done) {
    return work.reports().stream()
        .filter(draft -> draft.model().name().equals(model.name()))
        .findFirst()
        .map(
            draft -> {
              long alike =
                  done.stream()
                      .flatMapToDouble(each -> each.reference().overall().stream())
                      .filter(rating -> Math.abs(rating - draft.overall().orElse(rating)) <= 0.5)
                      .count();
              // The rating itself would sway whoever scores the case.
              return new Candidate(
                  work.subject(),
                  1.0 / (1 + alike),
                  "Assessed cases at its likely level: %d.".formatted(alike));
            });
  }

  private static Candidate withTrainee(Candidate candidate, List<CaseWork> done) {
    Case subject = candidate.subject();
    boolean known =
        subject.trainee().isEmpty()
            || done.stream()
                .anyMatch(each -> HoldOut.person(each.subject()).equals(HoldOut.person(subject)));
    return known
        ? candidate
        : new Candidate(
            subject, candidate.worth() + NEW_TRAINEE, candidate.reason() + " Its trainee is new.");
  }
}
