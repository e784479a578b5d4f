package org.preceptor.app.ui.train;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.app.workflow.train.LearningCurve;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.text.Plural;

/** The kinds of model and their presets, as a surgeon would put them. */
final class PresetNames {
  private PresetNames() {}

  static String title(ModelTask kind) {
    return switch (kind) {
      case PHASES -> "Phases";
      case REPORTS -> "Reports";
      case ENCODER -> "Video encoder";
    };
  }

  static String purpose(ModelTask kind) {
    return switch (kind) {
      case PHASES -> "Marks the phases of a case, as they were marked in yours.";
      case REPORTS -> "Drafts scores and a report, after the assessments that you have written.";
      case ENCODER -> "Gets used to your videos, without labels, for a report model to build on.";
    };
  }

  static String title(Preset preset) {
    return switch (preset) {
      case QUICK -> "Quick";
      case TINY -> "Tiny";
      case PAPER -> "As published";
    };
  }

  static String purpose(Preset preset) {
    return switch (preset) {
      case QUICK -> "Builds on a downloaded model. The best start for real surgery.";
      case TINY -> "Needs no download, but starts from nothing, so needs many cases.";
      case PAPER -> "The authors' full recipe. It wants a GPU.";
    };
  }

  /** Whether a model is usable yet or, if that is not known, what its card warns of. */
  static String verdict(ModelCard card) {
    ModelReadiness verdict = ModelReadiness.of(card);
    return verdict.grade() == ModelReadiness.Grade.UNKNOWN
        ? String.join(" ", card.cautions())
        : verdict.words();
  }

  /** One of the choices of what to start from. */
  static String parent(String name) {
    return switch (name) {
      case Choices.USUAL_PARENT -> "The starter model, where it fits";
      case "", TrainingOptions.NO_PARENT -> "No earlier model";
      default -> name;
    };
  }

  /** Which model a plan builds on, and any licence that it takes from it. */
  static String inheritance(TrainingPlan plan) {
    return plan.parent()
        .map(
            model ->
                model.card().licence().equals(ModelCard.TERMS_OF_ITS_DATA)
                        || model.card().validFor().synthetic()
                    ? "It builds on %s.".formatted(model.name())
                    : "It builds on %s, and inherits its licence: %s"
                        .formatted(model.name(), model.card().licence()))
        .orElse("");
  }

  /** What more cases would buy, where that has been measured. */
  static String learningCurve(TrainingPlan plan) {
    return plan.kind() == ModelTask.PHASES && !plan.procedure().synthetic()
        ? LearningCurve.sentence()
        : "";
  }

  /** How a plan uses its cases, or what to do if it has none. */
  static String readiness(TrainingPlan plan) {
    if (plan.usableCases() == 0) {
      return switch (plan.kind()) {
        case PHASES -> "No case with video has its phases marked yet. Mark some in Review.";
        case REPORTS -> "No case with video has scores or a narrative yet. Assess some in Review.";
        case ENCODER -> "No case has a video yet. Add some in Review.";
      };
    }
    String check;
    if (!plan.validation().isEmpty()) {
      check = "It is checked on " + Plural.of(plan.validation().size(), "other") + ".";
    } else if (!plan.folds().isEmpty()) {
      check =
          "That is too few to keep any back, so it is first tried %d times, each time without some of them."
              .formatted(plan.folds().size());
    } else {
      check = "None is kept back, so the model will be unchecked.";
    }
    String noun = plan.procedure().synthetic() ? "synthetic case" : "case";
    return "It learns from %s%s. %s"
        .formatted(Plural.of(plan.training().size(), noun), partial(plan), check);
  }

  /** The cases that teach a phase model with less than a video and its phases. */
  private static String partial(TrainingPlan plan) {
    if (plan.kind() != ModelTask.PHASES || plan.features().isPresent()) {
      return "";
    }
    long noVideo = plan.training().stream().filter(work -> !work.subject().hasVideo()).count();
    long noPhases =
        plan.training().stream().filter(work -> work.reference().track().isEmpty()).count();
    List<String> parts = new ArrayList<>();
    if (noVideo > 0) {
      parts.add(noVideo + " with labels but no video");
    }
    if (noPhases > 0) {
      parts.add(noPhases + " with only instruments marked");
    }
    return parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")";
  }
}
