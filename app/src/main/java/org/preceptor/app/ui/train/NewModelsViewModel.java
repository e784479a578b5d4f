package org.preceptor.app.ui.train;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.model.Models;
import org.preceptor.app.workflow.model.TrainModel.Trained;

/** Models that have just been trained, until the user has taken them up or put them aside. */
public final class NewModelsViewModel {
  private final ObjectProperty<List<Trained>> fresh = new SimpleObjectProperty<>(List.of());
  private final Desk desk;
  private final Runnable analyse;

  /** {@code analyse} runs the current models on the open case. */
  public NewModelsViewModel(Desk desk, Runnable analyse) {
    this.desk = desk;
    this.analyse = analyse;
  }

  /** Not while a job runs, as the user could not yet act on it. */
  ObservableValue<Boolean> offering() {
    return Bindings.createBooleanBinding(
        () -> !fresh.get().isEmpty() && desk.modelJob().progress().getValue().isEmpty(),
        fresh,
        desk.modelJob().progress());
  }

  ObservableValue<String> headline() {
    return fresh.map(
        all ->
            all.stream().map(each -> each.model().name()).collect(joining(" and "))
                + (all.size() == 1 ? " is ready." : " are ready."));
  }

  ObservableValue<String> cautions() {
    return fresh.map(
        all ->
            all.stream()
                .flatMap(each -> each.model().card().cautions().stream())
                .distinct()
                .collect(joining(" ")));
  }

  /** A procedure's first model is already its current one, so there is nothing to switch to. */
  ObservableValue<String> action() {
    return fresh.map(
        all ->
            all.stream().allMatch(Trained::current)
                ? "Analyse this case"
                : "Switch and analyse this case");
  }

  /** Replaces any earlier model of the same kind that is still on offer. */
  void add(Trained trained) {
    Stream<Trained> others =
        fresh.get().stream().filter(each -> each.model().kind() != trained.model().kind());
    fresh.set(Stream.concat(others, Stream.of(trained)).toList());
    desk.models().reload();
  }

  void useAndAnalyse() {
    List<Trained> taken = fresh.get();
    dismiss();
    Models models = new Models(desk.project());
    desk.services()
        .inOrder()
        .call(
            () -> taken.stream().map(each -> models.use(each.model().name())).toList(),
            used -> analyse.run());
  }

  void dismiss() {
    fresh.set(List.of());
  }
}
