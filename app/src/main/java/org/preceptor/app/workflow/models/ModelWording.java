package org.preceptor.app.workflow.models;

import org.preceptor.inference.api.ModelTask;

/** Words about the kinds of model that read well in both the window and a terminal. */
public final class ModelWording {
  private ModelWording() {}

  public static String noun(ModelTask kind) {
    return switch (kind) {
      case PHASES -> "phase model";
      case REPORTS -> "report model";
      case ENCODER -> "video encoder";
    };
  }

  /** What people must do to a case before a model can learn from it. */
  public static String work(ModelTask kind) {
    return switch (kind) {
      case PHASES -> "mark the phases of";
      case REPORTS -> "score and write about";
      case ENCODER -> "add the videos of";
    };
  }

  public static String howToTrain(ModelTask kind) {
    return "To get a %s for your own video, %s a few cases, then train one (preceptor train %s PROJECT)."
        .formatted(noun(kind), work(kind), kind.id());
  }
}
