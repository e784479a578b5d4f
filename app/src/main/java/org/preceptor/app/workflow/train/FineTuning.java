package org.preceptor.app.workflow.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.ModelWording;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.SeenCases;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Transition;
import org.preceptor.store.domain.benchmark.TestCases;

/** What a run takes over from the model that it starts from. */
final class FineTuning {
  /** Settings that give a model its shape, so that no other model's weights would fit it. */
  private static final Pattern SHAPING =
      Pattern.compile(
          "frames\\.(?!most).*|text\\.model|head\\.width"
              + "|network\\.(width|depth|heads|stride|tasCon|tasCalib|levels)");

  private FineTuning() {}

  /**
   * The starter that a run builds on unasked: a real procedure's, as long as the run and the
   * procedure have its shape.
   */
  static Optional<SavedModel> usualParent(
      TrainingOptions asked, Procedure procedure, Models models) {
    boolean fits =
        asked.kind() == ModelTask.PHASES
            && asked.preset().orElse(Preset.QUICK) == Preset.QUICK
            && asked.features().isEmpty()
            && asked.overrides().keySet().stream().noneMatch(SHAPING.asMatchPredicate())
            && Definitions.builtInProcedures().stream()
                .filter(builtIn -> builtIn.id().equals(procedure.id()))
                .anyMatch(builtIn -> shape(builtIn).equals(shape(procedure)));
    return fits
        ? models.starter(procedure.id(), ModelTask.PHASES).filter(SavedModel::sees)
        : Optional.empty();
  }

  /** Units are no part of it, since a model grows by those that its parent lacks. */
  private static List<List<String>> shape(Procedure procedure) {
    return List.of(
        procedure.phaseIds(), procedure.transitions().stream().map(Transition::name).toList());
  }

  /** The options with the parent's procedure, preset, features and shape filled in. */
  static TrainingOptions of(SavedModel parent, TrainingOptions asked) {
    ModelCard card = parent.card();
    if (card.kind() != asked.kind()) {
      throw refusal(
          parent,
          "is a %s, not a %s"
              .formatted(ModelWording.noun(card.kind()), ModelWording.noun(asked.kind())));
    }
    if (asked.preset().filter(preset -> preset != card.preset()).isPresent()) {
      throw refusal(parent, "has the preset %s, which cannot change".formatted(card.preset().id()));
    }
    if (asked.features().isPresent()
        && !asked.features().map(Names::key).equals(card.features().map(Names::key))) {
      throw refusal(parent, "works on " + ModelInputs.noun(card.features()));
    }
    Map<String, String> settings = new HashMap<>(card.settings());
    // How long to train follows from the new cases, and a model that sees goes on more gently.
    settings
        .keySet()
        .removeIf(
            name ->
                name.endsWith(".steps")
                    || name.equals("effort")
                    || (parent.sees() && name.endsWith(".learningRate")));
    Path ownEncoder = parent.folder().resolve(BaseWeights.BORROWED);
    if (Files.isDirectory(ownEncoder)) {
      settings.put(BaseWeights.FRAMES, ownEncoder.toString());
    }
    settings.putAll(asked.overrides());
    return new TrainingOptions(
        asked.kind(),
        asked.name(),
        asked.procedure().or(() -> Optional.of(card.validFor().procedure())),
        asked.release(),
        asked.training(),
        asked.validation(),
        Optional.of(card.preset()),
        asked.seed(),
        settings,
        card.features(),
        Optional.of(parent.name()),
        asked.folds());
  }

  /** Refuses a parent that knows other phases or items, or that has learnt from a test case. */
  static void requireFit(SavedModel parent, TrainingCases cases, Store store) {
    Optional<String> objection =
        cases.training().stream()
            .findFirst()
            .flatMap(work -> parent.mismatchWith(work.subject(), store.definitions()));
    if (objection.isPresent()) {
      throw new BadInputException(objection.get());
    }
    SeenCases seen = SeenCases.of(parent);
    TestCases tests = store.releases().testCases();
    for (Case subject : store.cases().all()) {
      Optional<String> leak = tests.objectionTo(subject);
      if (leak.isPresent() && seen.learntFrom(subject)) {
        throw refusal(parent, "learnt from %s, which %s".formatted(subject.label(), leak.get()));
      }
    }
  }

  private static BadInputException refusal(SavedModel parent, String fact) {
    return new BadInputException(
        "%s %s. Start from another model, or from none.".formatted(parent.name(), fact));
  }
}
