package org.preceptor.app.workflow.model;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.WorkStore;

/**
 * Which model runs on which case.
 *
 * @param notes why some kinds of model run on none of some procedure's cases
 * @param passedOver a sentence for each case that was asked for by name and cannot be analysed
 */
record AnalysisPlan(List<Assignment> assignments, List<String> notes, List<String> passedOver) {
  /** A case, and at least one model that is valid for it. */
  record Assignment(Case subject, Map<ModelKind, SavedModel> models) {
    Optional<SavedModel> model(ModelKind kind) {
      return Optional.ofNullable(models.get(kind));
    }
  }

  /** Refuses a request that would analyse nothing, or that pairs a case with the wrong model. */
  static AnalysisPlan of(AnalysisRequest request, List<Case> allCases, Models models) {
    Map<ModelKind, SavedModel> named = named(request, models);
    boolean chosenByUser = request.cases().isPresent();
    List<Assignment> assignments = new ArrayList<>();
    Set<String> notes = new LinkedHashSet<>();
    List<String> passedOver = new ArrayList<>();
    for (Case subject : request.cases().orElse(allCases).stream().distinct().toList()) {
      if (!subject.hasVideo()) {
        passedOver.add(subject.label() + " has no video to analyse.");
        continue;
      }
      Map<ModelKind, SavedModel> valid = new EnumMap<>(ModelKind.class);
      for (SavedModel model : named.isEmpty() ? current(subject, models, notes) : named.values()) {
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
          notes.isEmpty()
              ? "There is no video to analyse. Add one first."
              : String.join("\n", notes));
    }
    return new AnalysisPlan(assignments, List.copyOf(notes), chosenByUser ? passedOver : List.of());
  }

  Job.Analyse job(WorkStore store) {
    return new Job.Analyse(
        assignments.stream()
            .map(
                each ->
                    new Job.Subject(
                        CaseVideo.of(each.subject())
                            .withTakeovers(
                                store.byPeopleOn(each.subject().id()).reference().takeovers()),
                        each.model(ModelKind.PHASES).map(SavedModel::folder),
                        each.model(ModelKind.REPORTS).map(SavedModel::folder)))
            .toList());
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
