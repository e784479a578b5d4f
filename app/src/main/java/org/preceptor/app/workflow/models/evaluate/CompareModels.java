package org.preceptor.app.workflow.models.evaluate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.CaseScore;
import org.preceptor.app.workflow.models.ModelWording;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.SeenCases;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.benchmark.TestCases;

/** Marks two models on the same held-out cases. It stores nothing that either makes. */
public final class CompareModels {
  private final Project project;
  private final PretrainedWeights weights;
  private final Models models;

  public CompareModels(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
    this.models = new Models(project);
  }

  /** The model in use or, for that one itself, the one that it replaced. */
  public Optional<SavedModel> rivalOf(SavedModel model) {
    String procedure = model.card().validFor().procedure();
    return models.isCurrent(model)
        ? models.previous(procedure, model.kind())
        : models.current(procedure, model.kind());
  }

  /**
   * The cases that both can fairly be marked on. Test cases are not among them, since a model that
   * was chosen by them could no longer be tested on them.
   */
  public List<CaseWork> fairCases(SavedModel challenger, SavedModel holder) {
    TestCases tests = project.store().releases().testCases();
    List<SeenCases> both = List.of(SeenCases.of(challenger), SeenCases.of(holder));
    return project.store().cases().all().stream()
        .filter(subject -> !tests.contains(subject.id()))
        .map(subject -> project.store().work().byPeopleOn(subject.id()))
        .filter(work -> both.stream().allMatch(model -> canMark(model, work)))
        .toList();
  }

  /** Refuses at once if there is no fair case, and says what to do. */
  public ModelComparison run(SavedModel challenger, SavedModel holder, JobControls controls) {
    ModelTask kind = challenger.kind();
    if (holder.kind() != kind || (kind != ModelTask.PHASES && kind != ModelTask.REPORTS)) {
      throw new BadInputException("Only two phase models or two report models can be compared.");
    }
    List<CaseWork> cases = fairCases(challenger, holder);
    if (cases.isEmpty()) {
      throw new BadInputException(whyNot(challenger, holder));
    }
    Set<String> notes = new LinkedHashSet<>();
    Map<CaseWork, Double> first = mark(SeenCases.of(challenger), cases, controls, notes);
    Map<CaseWork, Double> second = mark(SeenCases.of(holder), cases, controls, notes);
    List<ModelComparison.Row> rows = new ArrayList<>();
    for (CaseWork work : cases) {
      if (first.containsKey(work) && second.containsKey(work)) {
        rows.add(new ModelComparison.Row(work.subject(), first.get(work), second.get(work)));
      }
    }
    if (rows.isEmpty()) {
      throw new BadInputException("No case could be marked. " + String.join(" ", notes));
    }
    return new ModelComparison(challenger, holder, rows, List.copyOf(notes));
  }

  /** What to tell the user when there is no fair case. */
  public static String whyNot(SavedModel challenger, SavedModel holder) {
    return "%s and %s cannot be compared fairly, as there is no case that both can run on and neither learnt from. First %s one more case."
        .formatted(challenger.name(), holder.name(), ModelWording.work(challenger.kind()));
  }

  private boolean canMark(SeenCases seen, CaseWork work) {
    ModelTrial trial = new ModelTrial(project, weights, seen.model());
    return trial.obstacle(work).isEmpty()
        && (!seen.learntFrom(work.subject()) || seen.markFor(trial.truth(work)).isPresent());
  }

  private Map<CaseWork, Double> mark(
      SeenCases seen, List<CaseWork> cases, JobControls controls, Set<String> notes) {
    SavedModel model = seen.model();
    ModelTrial trial = new ModelTrial(project, weights, model);
    Map<CaseWork, Double> marks = new HashMap<>();
    List<CaseWork> unseen = new ArrayList<>();
    for (CaseWork work : cases) {
      if (seen.learntFrom(work.subject())) {
        marks.put(work, seen.markFor(trial.truth(work)).orElseThrow());
        notes.add(
            "For the cases that %s learnt from, its marks are those of cross-validation."
                .formatted(model.name()));
      } else {
        unseen.add(work);
      }
      if (seen.wasCheckedOn(work.subject())) {
        notes.add(
            "Some of these cases chose the best checkpoint of %s, which flatters it a little."
                .formatted(model.name()));
      }
    }
    if (!unseen.isEmpty()) {
      ModelTrial.Answers answers = trial.run(unseen, Map.of(), controls, notes::add);
      answers
          .timelines()
          .forEach(
              (work, found) ->
                  CaseScore.of(trial.truth(work), found).ifPresent(mark -> marks.put(work, mark)));
      answers
          .drafts()
          .forEach(
              (work, draft) ->
                  CaseScore.of(trial.truth(work), draft).ifPresent(mark -> marks.put(work, mark)));
    }
    return marks;
  }
}
