package org.preceptor.app.ui.train;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.model.Controls;
import org.preceptor.app.workflow.model.TrainModel;
import org.preceptor.app.workflow.model.TrainingOptions;
import org.preceptor.app.workflow.model.TrainingPlan;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;

/** Shows what could be learnt for the open case's procedure, and trains what the user picks. */
final class TrainViewModel {
  private final ObjectProperty<List<Lesson>> lessons = new SimpleObjectProperty<>(List.of());
  private final ObservableSet<ModelKind> picked =
      FXCollections.observableSet(EnumSet.noneOf(ModelKind.class));
  private final Desk desk;
  private final TrainModel trainer;
  private final Consumer<TrainModel.Trained> onTrained;

  TrainViewModel(Desk desk, Consumer<TrainModel.Trained> onTrained) {
    this.desk = desk;
    this.onTrained = onTrained;
    trainer = new TrainModel(desk.project(), desk.services().weights());
  }

  /** Empty unless the user is being asked. */
  ObservableValue<List<Lesson>> lessons() {
    return lessons;
  }

  ObservableValue<Boolean> canAsk() {
    return Bindings.createBooleanBinding(
        () ->
            desk.modelJob().progress().getValue().isEmpty()
                && desk.openCase().subject().getValue().isPresent(),
        desk.modelJob().progress(),
        desk.openCase().subject());
  }

  ObservableValue<Boolean> nothingPicked() {
    return Bindings.isEmpty(picked);
  }

  /** What the picked lessons would download if they were trained in the usual way. */
  ObservableValue<List<Pretrained>> downloads() {
    return Bindings.createObjectBinding(() -> downloadsOf(plans(Lesson::usual)), lessons, picked);
  }

  void ask() {
    desk.flush();
    desk.openCase()
        .subject()
        .getValue()
        .ifPresent(
            open -> desk.services().inOrder().call(() -> plan(open.procedure().id()), this::offer));
  }

  void pick(ModelKind kind, boolean wanted) {
    if (wanted) {
      picked.add(kind);
    } else {
      picked.remove(kind);
    }
  }

  void dismiss() {
    lessons.set(List.of());
  }

  /** Choosing this is the user's consent to the {@link #downloads} on show, and to no others. */
  void train() {
    start(plans(Lesson::usual));
  }

  void trainWithoutDownload() {
    start(plans(Lesson::offline));
  }

  private List<Lesson> plan(String procedure) {
    return ModelKind.analysing().stream()
        .map(
            kind ->
                TrainingOptions.of(kind)
                    .withProcedure(procedure)
                    .withOverrides(desk.services().trainingSettings()))
        .map(
            options ->
                new Lesson(trainer.plan(options), trainer.plan(options.withPreset(Preset.TINY))))
        .toList();
  }

  private void offer(List<Lesson> planned) {
    planned.forEach(lesson -> pick(lesson.kind(), lesson.possible()));
    lessons.set(planned);
  }

  private List<TrainingPlan> plans(Function<Lesson, TrainingPlan> way) {
    return lessons.get().stream().filter(each -> picked.contains(each.kind())).map(way).toList();
  }

  private static List<Pretrained> downloadsOf(List<TrainingPlan> plans) {
    return plans.stream().flatMap(plan -> plan.downloads().stream()).distinct().toList();
  }

  private void start(List<TrainingPlan> plans) {
    List<Pretrained> shown = downloadsOf(plans);
    dismiss();
    desk.modelJob()
        .start(
            asked -> shown.containsAll(asked), controls -> trainEach(plans, controls), done -> {});
  }

  /** Each model is announced as it is saved, so that a later failure does not hide it. */
  private List<TrainingPlan> trainEach(List<TrainingPlan> plans, Controls controls) {
    for (TrainingPlan plan : plans) {
      TrainModel.Trained trained = trainer.run(plan, controls);
      desk.services().slow().post(() -> onTrained.accept(trained));
    }
    return plans;
  }
}
