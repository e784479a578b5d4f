package org.preceptor.app.ui.train;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.WindowWords;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.train.TrainingOptions;
import org.preceptor.app.workflow.train.TrainingPlan;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.benchmark.Release;

/** Turns the user's choices into a run, and shows it before it starts. */
final class PlanViewModel {
  final ObjectProperty<ModelTask> kind = new SimpleObjectProperty<>(ModelTask.PHASES);
  private final Pick procedure = new Pick();
  private final Pick release = new Pick();
  private final Pick parent = new Pick();
  private final OptionalProperty<ProposedRun> proposal = new OptionalProperty<>();
  private final StringProperty problem = new SimpleStringProperty("");
  private final BooleanProperty planning = new SimpleBooleanProperty();
  private final Map<CaseId, Role> roles = new HashMap<>();
  private final Map<String, String> settings = new HashMap<>();
  private final Desk desk;
  private Optional<Preset> preset = Optional.empty();

  /** What there is to choose from, and what the choices came to or why they came to nothing. */
  private record Answer(
      List<String> releases,
      List<String> parents,
      Optional<ProposedRun> proposal,
      String problem) {}

  PlanViewModel(Desk desk) {
    this.desk = desk;
    kind.subscribe((was, now) -> startOver());
    procedure.chosen.subscribe((was, now) -> startOver());
    release.chosen.subscribe((was, now) -> forget(roles));
    parent.chosen.map(Choices::named).subscribe((was, now) -> choose(Optional.empty()));
  }

  /** By id. */
  Pick procedure() {
    return procedure;
  }

  Pick release() {
    return release;
  }

  Pick parent() {
    return parent;
  }

  /** The latest that was not refused. */
  ObservableValue<Optional<ProposedRun>> proposal() {
    return proposal;
  }

  /** Why the present choices are refused, or empty. */
  ObservableValue<String> problem() {
    return problem;
  }

  /** The plan of the present choices, if it can be run. */
  ObservableValue<Optional<TrainingPlan>> ready() {
    return Bindings.createObjectBinding(
        () ->
            proposal
                .get()
                .filter(
                    shown ->
                        !planning.get() && problem.get().isEmpty() && shown.forecast().isPresent())
                .map(ProposedRun::plan),
        proposal,
        problem,
        planning);
  }

  /** Reads the project again, starting from the open case's procedure. */
  void show() {
    desk.flush();
    procedure.offer(
        Stream.concat(
                desk.openCase().subject().getValue().stream(),
                desk.cases().all().stream().map(CaseSummary::subject))
            .map(each -> each.procedure().id())
            .distinct()
            .toList());
    replan();
  }

  void choose(Optional<Preset> chosen) {
    preset = chosen;
    forget(settings);
  }

  void cast(Case subject, Role role) {
    roles.put(subject.id(), role);
    replan();
  }

  /** A blank text puts the setting back to its default. */
  void set(String name, String text) {
    settings.compute(name, (same, old) -> text.isBlank() ? null : text);
    replan();
  }

  String typed(String name) {
    return settings.getOrDefault(name, "");
  }

  /** The name is now taken. */
  void started() {
    set(Choices.NAME, "");
  }

  private void startOver() {
    roles.clear();
    parent.offer(List.of(""));
    choose(Optional.empty());
  }

  private void forget(Map<?, ?> choices) {
    choices.clear();
    replan();
  }

  private Choices choices() {
    return new Choices(
        kind.get(), procedure.value(), release.value(), parent.value(), preset, roles, settings);
  }

  /** One plan is made at a time, so typing never piles work up ahead of the rater's saves. */
  private void replan() {
    if (planning.get()) {
      return;
    }
    planning.set(true);
    Choices asked = choices();
    desk.services()
        .inOrder()
        .call(() -> answer(asked), answer -> take(asked, answer), () -> planning.set(false));
  }

  private void take(Choices asked, Answer answer) {
    if (asked.equals(choices())) {
      release.offer(answer.releases());
      parent.offer(answer.parents());
      answer.proposal().ifPresent(made -> proposal.put(made));
      problem.set(answer.problem());
    }
    planning.set(false);
    if (!asked.equals(choices())) {
      replan();
    }
  }

  private Answer answer(Choices asked) {
    List<String> releases =
        orNone(desk.project().store().releases().all().stream().map(Release.Summary::name));
    List<SavedModel> models =
        new Models(desk.project())
            .list().models().stream()
                .filter(model -> model.kind() == asked.kind())
                .filter(model -> model.card().validFor().procedure().equals(asked.procedure()))
                .toList();
    // A starter that sees is built on unasked, so starting afresh is then a choice of its own.
    Stream<String> defaults =
        models.stream().anyMatch(model -> model.starter() && model.sees())
            ? Stream.of(Choices.USUAL_PARENT, TrainingOptions.NO_PARENT)
            : Stream.of("");
    List<String> parents = Stream.concat(defaults, models.stream().map(SavedModel::name)).toList();
    try {
      return new Answer(releases, parents, Optional.of(ProposedRun.of(asked, desk)), "");
    } catch (BadInputException | RefusedException e) {
      return new Answer(
          releases, parents, Optional.empty(), WindowWords.of(Objects.toString(e.getMessage())));
    }
  }

  private static List<String> orNone(Stream<String> names) {
    return Stream.concat(Stream.of(""), names).toList();
  }
}
