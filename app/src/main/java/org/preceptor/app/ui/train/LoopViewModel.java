package org.preceptor.app.ui.train;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.download.Consent;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.AnalyseCases;
import org.preceptor.app.workflow.models.analyse.PreLabel;
import org.preceptor.app.workflow.models.evaluate.CompareModels;
import org.preceptor.app.workflow.models.evaluate.ModelComparison;
import org.preceptor.app.workflow.models.evaluate.StarterComparison;
import org.preceptor.inference.api.ModelTask;

/**
 * From a new model to the next labels: compare it, choose, pre-label, and see what to label first.
 */
final class LoopViewModel {
  private final OptionalProperty<ModelRanking> ranking = new OptionalProperty<>();
  private final ObjectProperty<List<ModelComparison>> comparisons =
      new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final PlanViewModel plan;
  private final Consent consent;

  /** It follows the kind and the procedure that are chosen in {@code plan}. */
  LoopViewModel(Desk desk, PlanViewModel plan, Consent consent) {
    this.desk = desk;
    this.plan = plan;
    this.consent = consent;
    plan.kind.subscribe((was, now) -> reload());
    plan.procedure().chosen.subscribe((was, now) -> reload());
  }

  ObservableValue<Optional<ModelRanking>> ranking() {
    return ranking;
  }

  /** That of the two models on show, once it has been made. */
  ObservableValue<Optional<ModelComparison>> comparison() {
    return Bindings.createObjectBinding(
        () ->
            ranking
                .get()
                .flatMap(now -> comparisons.get().stream().filter(now::isSubjectOf).findFirst()),
        ranking,
        comparisons);
  }

  /** While a model runs on cases, no other can be started. */
  ObservableValue<Boolean> busy() {
    return desk.modelJob().busy();
  }

  void reload() {
    read(plan.procedure().value(), plan.kind.get(), ranking::set);
  }

  /**
   * Compares a model that has just been trained, unless another job or a download is in the way.
   */
  void compareNew(SavedModel model) {
    desk.models().reload();
    reload();
    StarterComparison contest = new StarterComparison(desk.project(), desk.services().weights());
    desk.modelJob()
        .start(
            consent,
            controls -> contest.run(model, controls.inBackground()),
            outcome -> outcome.ifPresentOrElse(this::show, () -> compareNewest(model)));
  }

  private void show(StarterComparison.Outcome outcome) {
    keep(outcome.comparison());
    desk.services().notices().goodNews(outcome.words());
    desk.models().reload();
    reload();
  }

  private void compareNewest(SavedModel model) {
    read(
        model.card().validFor().procedure(),
        model.kind(),
        found -> found.filter(pair -> !pair.needsDownload()).ifPresent(this::compare));
  }

  private void keep(ModelComparison made) {
    comparisons.set(Stream.concat(Stream.of(made), comparisons.get().stream()).toList());
  }

  void compare(ModelRanking pair) {
    CompareModels comparer = new CompareModels(desk.project(), desk.services().weights());
    pair.rival()
        .filter(any -> pair.comparable())
        .ifPresent(
            rival ->
                desk.modelJob()
                    .start(
                        consent,
                        controls ->
                            pair.rivalIsNewer()
                                ? comparer.run(rival, pair.inUse(), controls.inBackground())
                                : comparer.run(pair.inUse(), rival, controls.inBackground()),
                        this::keep));
  }

  /** Adopts a new model, and pre-labels with it. */
  void adopt(SavedModel model) {
    use(model, () -> preLabel(model));
  }

  void goBackTo(SavedModel model) {
    use(model, () -> {});
  }

  void preLabel(SavedModel model) {
    if (ModelTask.analysing().contains(model.kind())) {
      PreLabel workflow = new PreLabel(desk.project(), desk.services().weights());
      desk.modelJob()
          .start(
              consent,
              controls -> {
                try {
                  return workflow.run(model, controls.inBackground(), AnalyseCases.Listener.NONE);
                } finally {
                  // What was drafted before a cancellation stays.
                  desk.services().slow().post(this::drafted);
                }
              },
              backlog -> desk.services().notices().problems(backlog.failures()));
    }
  }

  private void drafted() {
    desk.casesChanged();
    reload();
  }

  private void use(SavedModel model, Runnable next) {
    desk.services()
        .inOrder()
        .call(
            () -> new Models(desk.project()).use(model.name()),
            used -> {
              desk.models().reload();
              reload();
              next.run();
            });
  }

  private void read(String procedure, ModelTask kind, Consumer<Optional<ModelRanking>> onRead) {
    desk.services().inOrder().call(() -> ModelRanking.read(desk, procedure, kind), onRead);
  }
}
