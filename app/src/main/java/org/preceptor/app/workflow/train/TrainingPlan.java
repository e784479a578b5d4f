package org.preceptor.app.workflow.train;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.ModelWording;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.SeenCases;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.benchmark.Release;

/**
 * A training run with every choice made, to be shown before it starts. It holds the work on its
 * cases as it stood when the plan was made.
 *
 * @param parent the model that it fine-tunes
 * @param release the frozen release that its cases and their work come from
 * @param folds to cross-validate, the training cases that are left out in each round
 * @param leftOut the procedure's cases that cannot be learnt from
 * @param downloads the pretrained weights that are needed and not yet on this machine
 */
public record TrainingPlan(
    String name,
    ModelTask kind,
    Preset preset,
    long seed,
    Map<String, String> overrides,
    Optional<String> features,
    Optional<SavedModel> parent,
    Optional<Release.Summary> release,
    Procedure procedure,
    Rubric rubric,
    List<CaseWork> training,
    List<CaseWork> validation,
    List<List<Case>> folds,
    List<LeftOut> leftOut,
    List<Pretrained> downloads) {
  /** With fewer, none is held out: a case is worth more to learn from than to check with. */
  public static final int CASES_FOR_A_CHECK = 8;

  private static final int MOST_NAMED = 5;

  /**
   * A case that cannot be learnt from.
   *
   * @param reason follows the case's label in a sentence, as in "has no video"
   */
  public record LeftOut(Case subject, String reason) {
    /** Such as "video03 has no video." */
    public String sentence() {
      return subject.label() + " " + reason + ".";
    }
  }

  /** How many cases are used, to learn from or to check with. */
  public int usableCases() {
    return training.size() + validation.size();
  }

  /** Why it cannot be run, and what to do, if there is no case to learn from. */
  public Optional<String> obstacle() {
    if (!training.isEmpty()) {
      return Optional.empty();
    }
    String reasons =
        leftOut.stream().limit(MOST_NAMED).map(each -> " " + each.sentence()).collect(joining());
    return Optional.of(
        "There is no %s case for a %s to learn from.%s First %s at least one case that has %s."
            .formatted(
                procedure.id(),
                ModelWording.noun(kind),
                reasons,
                ModelWording.work(kind),
                ModelInputs.noun(features)));
  }

  /** Sentences on why the model's figures will look better than it is, or why it may not train. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (sharesTrainee()) {
      warnings.add(
          "It is checked on a trainee whom it also learns from, so the figures may flatter the"
              + " model.");
    }
    parent
        .map(SeenCases::of)
        .filter(known -> validation.stream().map(CaseWork::subject).anyMatch(known::learntFrom))
        .ifPresent(
            known ->
                warnings.add(
                    "%s learnt from some of the cases to check with, so the figures will flatter the model."
                        .formatted(known.model().name())));
    if (BaseWeights.of(kind, preset, overrides, features.isPresent()).text().orElse(null)
            instanceof BaseWeights.Published language
        && kind == ModelTask.REPORTS
        && !language.weights().isTested()) {
      warnings.add(
          "%s is untested: Preceptor has never been run with its published weights. %s has been; the setting %s chooses it."
              .formatted(
                  language.label(), Pretrained.SMOLLM2_135M.repository(), BaseWeights.LANGUAGE));
    }
    return warnings;
  }

  /** Whether a trainee is on both sides, which makes the model's figures look better than it is. */
  boolean sharesTrainee() {
    if (folds.size() > 1
        && training.stream().map(each -> HoldOut.person(each.subject())).distinct().count() == 1) {
      return true;
    }
    Set<String> taught =
        training.stream().map(each -> HoldOut.person(each.subject())).collect(toSet());
    return validation.stream().anyMatch(each -> taught.contains(HoldOut.person(each.subject())));
  }
}
