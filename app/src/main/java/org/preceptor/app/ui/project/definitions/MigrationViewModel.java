package org.preceptor.app.ui.project.definitions;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.project.definitions.Impact;
import org.preceptor.app.workflow.project.definitions.MigrateWork;
import org.preceptor.app.workflow.project.definitions.MigrationChoice;
import org.preceptor.app.workflow.project.definitions.ReviseDefinitions;
import org.preceptor.store.domain.Definition;
import org.preceptor.store.domain.Procedure;

/** Saves a version, first asking what is to become of the work that it would leave behind. */
final class MigrationViewModel {
  /** The three answers. */
  enum Choice {
    KEEP,
    MAP,
    RATE_AGAIN
  }

  /**
   * A phase or item that the new version lacks, and what it becomes: {@link #CLEARED}, or a label.
   */
  record Lost(String name, long cases, ObjectProperty<String> becomes) {}

  /** No label is empty. */
  static final String CLEARED = "";

  private record Saving(
      Optional<Definition> edited, Impact impact, Runnable onSaved, Runnable onNotSaved) {}

  final ObjectProperty<Choice> choice = new SimpleObjectProperty<>(Choice.KEEP);
  private final OptionalProperty<Saving> waiting = new OptionalProperty<>();
  private final Map<String, Lost> lost = new LinkedHashMap<>();
  private final Desk desk;

  MigrationViewModel(Desk desk) {
    this.desk = desk;
  }

  /** Present while the question is being asked. */
  ObservableValue<Optional<Impact>> impact() {
    return waiting.map(now -> now.map(Saving::impact));
  }

  /** Those that some case uses. */
  List<Lost> lost() {
    return List.copyOf(lost.values());
  }

  /** One of {@code onSaved} and {@code onNotSaved} follows. */
  void save(Optional<Definition> edited, Definition next, Runnable onSaved, Runnable onNotSaved) {
    preview(
        next,
        impact -> {
          Saving saving = new Saving(edited, impact, onSaved, onNotSaved);
          if (impact.isNone()) {
            run(saving, new MigrationChoice.Keep());
          } else {
            ask(saving);
          }
        },
        onNotSaved);
  }

  /** Asks the same about a version that is saved already. */
  void catchUp(Definition stored) {
    preview(
        stored,
        impact -> {
          if (impact.cases().isEmpty()) {
            desk.services()
                .notices()
                .goodNews("Every case can be pooled with " + stored.title() + ".");
          } else {
            ask(new Saving(Optional.empty(), impact, () -> {}, () -> {}));
          }
        },
        () -> {});
  }

  void confirm() {
    waiting.get().ifPresent(saving -> run(saving, remedy()));
    waiting.clear();
  }

  void cancel() {
    waiting.get().ifPresent(saving -> saving.onNotSaved.run());
    waiting.clear();
  }

  /** What people call a phase or an item. */
  static String nameIn(Definition definition, String label) {
    return definition instanceof Procedure procedure
        ? PhaseLook.of(procedure, label).name()
        : label;
  }

  private void preview(Definition next, Consumer<Impact> onResult, Runnable onFailure) {
    MigrateWork migration = new MigrateWork(desk.project(), desk.rater().get());
    desk.flush();
    desk.services().inOrder().call(() -> migration.preview(next), onResult, onFailure);
  }

  private void ask(Saving saving) {
    Impact impact = saving.impact;
    lost.clear();
    impact
        .lostLabels()
        .forEach(
            (label, cases) -> {
              if (cases > 0) {
                Definition old = impact.versionWith(label);
                lost.put(
                    label,
                    new Lost(
                        nameIn(old, label),
                        cases,
                        new SimpleObjectProperty<>(guess(label, old, impact.next()))));
              }
            });
    choice.set(Choice.KEEP);
    waiting.put(saving);
  }

  /** A new label in the same place is most likely the old one renamed. */
  private static String guess(String label, Definition old, Definition next) {
    return next.labels().stream()
        .skip(old.labels().indexOf(label))
        .findFirst()
        .filter(successor -> !old.labels().contains(successor))
        .orElse(CLEARED);
  }

  private MigrationChoice remedy() {
    Map<String, Optional<String>> labels = new HashMap<>();
    lost.forEach(
        (label, row) ->
            labels.put(label, Optional.of(row.becomes.get()).filter(to -> !to.equals(CLEARED))));
    return switch (choice.get()) {
      case KEEP -> new MigrationChoice.Keep();
      case MAP -> new MigrationChoice.MapLabels(labels);
      case RATE_AGAIN -> new MigrationChoice.RateAgain();
    };
  }

  private void run(Saving saving, MigrationChoice remedy) {
    ReviseDefinitions definitions = new ReviseDefinitions(desk.project(), desk.rater().get());
    Definition next = saving.impact.next();
    desk.services()
        .inOrder()
        .call(
            () -> definitions.save(saving.edited, next, remedy),
            outcome -> {
              desk.services().notices().goodNews(outcome.inWords(next));
              saving.onSaved.run();
              desk.showCase(desk.openCase().wanted().getValue());
            },
            saving.onNotSaved);
  }
}
