package org.preceptor.app.workflow.models.analyse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.ModelWording;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.project.FeatureShelf;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.api.WorkStore;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

/** Pairs each case of one request with the models that can run on it, noting why others cannot. */
final class AnalysisPlanner {
  private final AnalysisRequest request;
  private final Models models;
  private final FeatureShelf shelf;
  private final WorkStore work;
  private final Map<ModelTask, SavedModel> named;
  private final List<AnalysisPlan.Assignment> assignments = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final List<String> passedOver = new ArrayList<>();

  AnalysisPlanner(AnalysisRequest request, Project project) {
    this.request = request;
    this.models = new Models(project);
    this.shelf = project.features();
    this.work = project.store().work();
    this.named = named(request, models);
  }

  AnalysisPlan plan(List<Case> cases) {
    cases.stream().distinct().forEach(this::assign);
    if (assignments.isEmpty()) {
      throw new BadInputException(
          notes.isEmpty()
              ? "There is no video to analyse. Add one first."
              : String.join("\n", notes));
    }
    request.guide().ifPresent(this::requirePhasesBy);
    return new AnalysisPlan(
        List.copyOf(assignments),
        request.hindsight(),
        request.wording(),
        request.guide(),
        List.copyOf(notes),
        request.cases().isPresent() ? List.copyOf(passedOver) : List.of());
  }

  /** A misspelt name would otherwise pass for a correction that changed nothing. */
  private void requirePhasesBy(Author.Person guide) {
    if (assignments.stream()
        .filter(each -> each.model(ModelTask.PHASES).isPresent())
        .allMatch(
            each -> work.byPeopleOn(each.subject().id()).authoredBy(guide).track().isEmpty())) {
      throw new BadInputException(
          "\"%s\" has marked no phase on any case that a phase model is to analyse. Nothing was analysed."
              .formatted(guide.name()));
    }
  }

  private void assign(Case subject) {
    Map<ModelTask, SavedModel> valid = new EnumMap<>(ModelTask.class);
    Optional<String> lack = subject.hasVideo() ? Optional.empty() : Optional.of("video");
    for (SavedModel model : named.isEmpty() ? current(subject) : named.values()) {
      ModelInputs inputs = new ModelInputs(shelf, model.card().features());
      if (inputs.exist(subject)) {
        lack = Optional.empty();
        if (suits(model, subject)) {
          valid.put(model.kind(), model);
        }
      } else if (inputs.features().isPresent()) {
        lack = Optional.of(inputs.noun());
        notes.add(
            "The model %s runs only on cases that have %s. Import them first (preceptor import features)."
                .formatted(model.name(), inputs.noun()));
      }
    }
    if (valid.isEmpty()) {
      String reason = lack.map(noun -> noun + " to analyse").orElse("model that is valid for it");
      passedOver.add(subject.label() + " has no " + reason + ".");
    } else {
      assignments.add(
          new AnalysisPlan.Assignment(
              subject, valid, work.byPeopleOn(subject.id()).reference().takeovers()));
    }
  }

  /** A wrong pair is refused if the user named both its halves, and otherwise only noted. */
  private boolean suits(SavedModel model, Case subject) {
    Optional<String> objection = model.objectionTo(subject, models.definitions());
    if (objection.isPresent() && request.cases().isPresent() && !named.isEmpty()) {
      throw new BadInputException(objection.get()).at(subject.label().text());
    }
    objection.ifPresent(notes::add);
    return objection.isEmpty();
  }

  private List<SavedModel> current(Case subject) {
    String procedure = subject.procedure().id();
    List<SavedModel> current = new ArrayList<>();
    for (ModelTask kind : ModelTask.analysing()) {
      Optional<SavedModel> model = models.current(procedure, kind);
      model.ifPresent(current::add);
      if (model.isEmpty() && subject.hasVideo()) {
        notes.add(
            "There is no %s for %s yet. %s"
                .formatted(ModelWording.noun(kind), procedure, ModelWording.howToTrain(kind)));
      }
    }
    return current;
  }

  private static Map<ModelTask, SavedModel> named(AnalysisRequest request, Models models) {
    Map<ModelTask, SavedModel> named = new EnumMap<>(ModelTask.class);
    request
        .models()
        .forEach(
            (kind, name) -> {
              SavedModel model = models.require(name);
              if (model.kind() != kind) {
                throw new BadInputException(
                    "%s is a %s, not a %s."
                        .formatted(
                            model.name(),
                            ModelWording.noun(model.kind()),
                            ModelWording.noun(kind)));
              }
              named.put(kind, model);
            });
    return named;
  }
}
