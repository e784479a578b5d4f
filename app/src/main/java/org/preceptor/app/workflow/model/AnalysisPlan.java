package org.preceptor.app.workflow.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.workflow.project.FeatureShelf;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.TimeRange;

/**
 * Which model runs on which case.
 *
 * @param notes why some kinds of model run on none of some procedure's cases
 * @param passedOver a sentence for each case that was asked for by name and cannot be analysed
 */
record AnalysisPlan(
    List<Assignment> assignments,
    Hindsight hindsight,
    List<String> notes,
    List<String> passedOver) {
  /** A case, and at least one model that is valid for it. */
  record Assignment(Case subject, Map<ModelKind, SavedModel> models) {
    Optional<SavedModel> model(ModelKind kind) {
      return Optional.ofNullable(models.get(kind));
    }

    /** Models that take the same input share a subject, so that a video is opened once. */
    private Stream<Job.Subject> subjects(Project project) {
      List<TimeRange> takeovers =
          project.store().work().byPeopleOn(subject.id()).reference().takeovers();
      return models.values().stream()
          .map(model -> inputs(model, project.features()))
          .distinct()
          .map(
              inputs ->
                  new Job.Subject(
                      inputs.of(subject, takeovers),
                      folder(ModelKind.PHASES, inputs),
                      folder(ModelKind.REPORTS, inputs)));
    }

    private Optional<Path> folder(ModelKind kind, ModelInputs inputs) {
      return model(kind)
          .filter(model -> model.card().features().equals(inputs.features()))
          .map(SavedModel::folder);
    }
  }

  /** Refuses a request that would analyse nothing, or that pairs a case with the wrong model. */
  static AnalysisPlan of(
      AnalysisRequest request, List<Case> allCases, Models models, FeatureShelf shelf) {
    Map<ModelKind, SavedModel> named = named(request, models);
    boolean chosenByUser = request.cases().isPresent();
    List<Assignment> assignments = new ArrayList<>();
    Set<String> notes = new LinkedHashSet<>();
    List<String> passedOver = new ArrayList<>();
    for (Case subject : request.cases().orElse(allCases).stream().distinct().toList()) {
      Set<String> absent = new LinkedHashSet<>();
      List<SavedModel> candidates =
          named.isEmpty() ? current(subject, models, absent) : List.copyOf(named.values());
      List<SavedModel> fed =
          candidates.stream().filter(model -> inputs(model, shelf).exist(subject)).toList();
      List<String> lacks =
          candidates.stream()
              .filter(model -> !fed.contains(model))
              .map(model -> inputs(model, shelf).noun())
              .toList();
      if (fed.isEmpty() && !(lacks.isEmpty() && subject.hasVideo())) {
        String lack = lacks.isEmpty() ? "video" : lacks.get(0);
        passedOver.add("%s has no %s to analyse.".formatted(subject.label(), lack));
        continue;
      }
      if (subject.hasVideo()) {
        notes.addAll(absent);
      }
      lacks.forEach(lack -> notes.add("Some cases have no " + lack + " for a model to run on."));
      Map<ModelKind, SavedModel> valid = new EnumMap<>(ModelKind.class);
      for (SavedModel model : fed) {
        Optional<String> objection = model.objectionTo(subject);
        if (objection.isEmpty()) {
          valid.put(model.kind(), model);
        } else if (chosenByUser && !named.isEmpty()) {
          throw new BadInputException(objection.get()).at(subject.label().text());
        } else {
          notes.add(objection.get());
        }
      }
      if (valid.isEmpty()) {
        passedOver.add(subject.label() + " has no model that is valid for it.");
      } else {
        assignments.add(new Assignment(subject, valid));
      }
    }
    if (assignments.isEmpty()) {
      throw new BadInputException(
          notes.isEmpty() ? nothingToAnalyse(named) : String.join("\n", notes));
    }
    return new AnalysisPlan(
        assignments,
        request.hindsight(),
        List.copyOf(notes),
        chosenByUser ? passedOver : List.of());
  }

  Job.Analyse job(Project project) {
    return new Job.Analyse(
        assignments.stream().flatMap(each -> each.subjects(project)).toList(), hindsight);
  }

  List<SavedModel> models() {
    return assignments.stream()
        .flatMap(each -> each.models().values().stream())
        .distinct()
        .toList();
  }

  List<Pretrained> needs() {
    return models().stream().flatMap(model -> model.card().needs().stream()).toList();
  }

  private static ModelInputs inputs(SavedModel model, FeatureShelf shelf) {
    return new ModelInputs(shelf, model.card().features());
  }

  private static String nothingToAnalyse(Map<ModelKind, SavedModel> named) {
    return named.values().stream()
        .flatMap(model -> model.card().features().stream())
        .findFirst()
        .map("There are no features called \"%s\" to analyse. Import them first."::formatted)
        .orElse("There is no video to analyse. Add one first.");
  }

  private static Map<ModelKind, SavedModel> named(AnalysisRequest request, Models models) {
    Map<ModelKind, SavedModel> named = new EnumMap<>(ModelKind.class);
    request
        .models()
        .forEach(
            (kind, name) -> {
              SavedModel model = models.require(name);
              if (model.kind() != kind) {
                throw new BadInputException(
                    "%s is a %s, not a %s."
                        .formatted(model.name(), Advice.noun(model.kind()), Advice.noun(kind)));
              }
              named.put(kind, model);
            });
    return named;
  }

  private static List<SavedModel> current(Case subject, Models models, Set<String> notes) {
    String procedure = subject.procedure().id();
    List<SavedModel> current = new ArrayList<>();
    for (ModelKind kind : ModelKind.values()) {
      models
          .current(procedure, kind)
          .ifPresentOrElse(
              current::add,
              () ->
                  notes.add(
                      "There is no %s for %s yet. %s"
                          .formatted(Advice.noun(kind), procedure, Advice.howToTrain(kind))));
    }
    return current;
  }
}
