package org.preceptor.app.workflow.models.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.workflow.models.ModelWording;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.SeenCases;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.ReferenceReport;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Timings;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.facts.CaseFacts;

/**
 * Has a report model draft cases that it did not learn from, to be held against their reference
 * reports. Nothing that it writes is stored.
 */
public final class EvaluateReports {
  private final Project project;
  private final PretrainedWeights weights;
  private final Models models;

  /**
   * What to evaluate.
   *
   * @param model absent for the one in use
   * @param cases absent for the release's test cases or, with no release, all that the model has
   *     not met
   * @param wording settings of how it writes, where they differ from its own
   */
  public record Request(
      Optional<String> model,
      Optional<List<Case>> cases,
      Optional<String> release,
      Map<String, String> wording) {}

  public EvaluateReports(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
    this.models = new Models(project);
  }

  /** Refuses at once if there is no fair case, and says what to do. */
  public ReportEvaluation run(Request request, JobControls controls) {
    SavedModel model = model(request);
    SeenCases seen = SeenCases.of(model);
    List<CaseWork> everything = project.store().work().byPeople();
    List<CaseWork> cases = chosen(request, seen, everything);
    List<String> notes = new ArrayList<>();
    if (cases.stream().map(CaseWork::subject).anyMatch(seen::wasCheckedOn)) {
      notes.add(
          "Some of these cases chose its best checkpoint and its intervals, which flatters it.");
    }
    ModelTrial trial = new ModelTrial(project, weights, model);
    ModelTrial.Answers answers = trial.run(cases, request.wording(), controls, notes::add);
    if (answers.drafts().isEmpty()) {
      throw new BadInputException("No case could be drafted. " + String.join(" ", notes));
    }
    return new ReportEvaluation(
        model,
        rows(trial, answers),
        answers.zeroedDraft().toString(),
        everything.stream()
            .filter(work -> seen.learntFrom(work.subject()))
            .map(work -> ReferenceReport.of(work.reference(), work.subject().rubric().scale()))
            .filter(report -> !report.isEmpty())
            .map(Timings::masked)
            .toList(),
        notes);
  }

  private SavedModel model(Request request) {
    SavedModel model =
        request
            .model()
            .map(models::require)
            .or(
                () ->
                    models.current(
                        project.store().settings().defaultProcedure().id(), ModelTask.REPORTS))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "No report model is in use. "
                            + ModelWording.howToTrain(ModelTask.REPORTS)));
    if (model.kind() != ModelTask.REPORTS) {
      throw new BadInputException(model.name() + " is not a report model.");
    }
    return model;
  }

  private CaseWork work(Case subject) {
    return project.store().work().byPeopleOn(subject.id());
  }

  /** Work that began from a model's output would flatter a model, so it does not count. */
  private List<CaseWork> chosen(Request request, SeenCases seen, List<CaseWork> everything) {
    if (request.cases().isPresent() && request.release().isPresent()) {
      throw new BadInputException(
          "A release has its own test cases, so no cases can be named with it.");
    }
    Optional<List<CaseWork>> named =
        request
            .cases()
            .map(
                cases ->
                    cases.stream().distinct().map(this::work).map(CaseWork::unassisted).toList())
            .or(
                () ->
                    request
                        .release()
                        .map(
                            name ->
                                project.store().releases().require(name).on(Release.Side.TEST)));
    for (CaseWork work : named.orElse(List.of())) {
      objection(seen, work)
          .ifPresent(
              reason -> {
                throw new BadInputException(reason);
              });
    }
    List<CaseWork> cases = named.orElseGet(() -> unmet(seen, everything));
    if (cases.isEmpty()) {
      throw new BadInputException(
          "There is no assessed case that %s did not learn from. Score another case first."
              .formatted(seen.model().name()));
    }
    return cases;
  }

  /** Its validation cases serve only when there are no others. */
  private List<CaseWork> unmet(SeenCases seen, List<CaseWork> everything) {
    List<CaseWork> fair =
        everything.stream()
            .map(CaseWork::unassisted)
            .filter(work -> objection(seen, work).isEmpty())
            .toList();
    List<CaseWork> fresh =
        fair.stream().filter(work -> !seen.wasCheckedOn(work.subject())).toList();
    return fresh.isEmpty() ? fair : fresh;
  }

  private Optional<String> objection(SeenCases seen, CaseWork work) {
    SavedModel model = seen.model();
    Case subject = work.subject();
    if (seen.learntFrom(subject)) {
      return Optional.of(
          "%s learnt from %s, so it cannot be evaluated on it."
              .formatted(model.name(), subject.label()));
    }
    return new ModelTrial(project, weights, model).obstacle(work);
  }

  private static List<ReportEvaluation.Row> rows(ModelTrial trial, ModelTrial.Answers answers) {
    return answers.drafts().entrySet().stream()
        .map(
            each ->
                new ReportEvaluation.Row(
                    CaseFacts.of(each.getKey()),
                    trial.truth(each.getKey()).assessment().orElseThrow(),
                    each.getValue()))
        .toList();
  }
}
