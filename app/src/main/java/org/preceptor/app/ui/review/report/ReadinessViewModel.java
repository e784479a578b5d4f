package org.preceptor.app.ui.review.report;

import java.util.List;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;

/** How far the project is from each kind of model that the open case's procedure lacks. */
final class ReadinessViewModel {
  /** What a model would do, and the cases that it could learn from now. */
  record Progress(String title, String count, double share, String advice) {}

  private final ObjectProperty<List<Progress>> progress = new SimpleObjectProperty<>(List.of());
  private final Desk desk;

  ReadinessViewModel(Desk desk) {
    this.desk = desk;
  }

  ObservableValue<List<Progress>> progress() {
    return progress;
  }

  /** Reads every case, so it is for when the count is on show. */
  void count() {
    Set<ModelTask> present = desk.models().kinds().getValue();
    desk.flush();
    desk.openCase()
        .subject()
        .getValue()
        .ifPresent(
            open ->
                desk.services()
                    .inOrder()
                    .call(() -> plan(open.procedure().id(), present), progress::set));
  }

  private List<Progress> plan(String procedure, Set<ModelTask> present) {
    TrainModel trainer = new TrainModel(desk.project(), desk.services().weights());
    return ModelTask.analysing().stream()
        .filter(kind -> !present.contains(kind))
        .map(kind -> TrainingOptions.of(kind).withProcedure(procedure).withPreset(Preset.TINY))
        .map(options -> describe(trainer.plan(options)))
        .toList();
  }

  private static Progress describe(TrainingPlan plan) {
    boolean phases = plan.kind() == ModelTask.PHASES;
    int ready = plan.usableCases();
    int goal = TrainingPlan.CASES_FOR_A_CHECK;
    String advice;
    if (ready == 0) {
      advice = (phases ? "Mark the phases of" : "Score") + " one case, and you can train.";
    } else if (ready < goal) {
      advice =
          "You can train now. With %d more, some are kept back to tell how good the model is."
              .formatted(goal - ready);
    } else {
      advice = "That is enough to train a model and to check it. Choose Train.";
    }
    return new Progress(
        phases ? "To mark phases for you" : "To draft reports for you",
        "%d %s %s".formatted(ready, ready == 1 ? "case" : "cases", phases ? "marked" : "assessed"),
        Math.min(1, (double) ready / goal),
        advice);
  }
}
