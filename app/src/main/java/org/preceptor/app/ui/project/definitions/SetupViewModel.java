package org.preceptor.app.ui.project.definitions;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.project.definitions.ReviseDefinitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;

/** The project's procedures and rubrics. Each keeps its unsaved edits while another is on show. */
final class SetupViewModel {
  /** What the footer says about the draft on show. */
  record Verdict(String sentence, boolean faulty) {}

  private record Stored(List<Procedure> procedures, List<Rubric> rubrics) {}

  final ObservableList<Draft> drafts = FXCollections.observableArrayList();
  private final OptionalProperty<Draft> shown = new OptionalProperty<>();
  private final ObjectProperty<Verdict> verdict =
      new SimpleObjectProperty<>(new Verdict("", false));
  private final BooleanProperty unsaved = new SimpleBooleanProperty();
  private final BooleanProperty couldBeUsual = new SimpleBooleanProperty();
  private final OptionalProperty<Runnable> leaving = new OptionalProperty<>();
  private final Desk desk;
  private final MigrationViewModel migration;
  private Set<String> usual = Set.of();
  private Optional<Stored> read = Optional.empty();

  SetupViewModel(Desk desk) {
    this.desk = desk;
    migration = new MigrationViewModel(desk);
    desk.beforeClosing(this::guard);
  }

  ObservableValue<Optional<Draft>> shown() {
    return shown;
  }

  ObservableValue<Verdict> verdict() {
    return verdict;
  }

  ObservableValue<Boolean> unsaved() {
    return unsaved;
  }

  /** Whether the one on show is saved, and is not yet what new cases get. */
  ObservableValue<Boolean> couldBeUsual() {
    return couldBeUsual;
  }

  /** The line under a name in the list. */
  String detail(Draft draft) {
    return draft.kind()
        + (draft.isNew() ? "" : " · version " + draft.version())
        + (draft.isUnsaved()
            ? " · not saved"
            : usual.contains(key(draft)) ? " · for new cases" : "");
  }

  void reload() {
    reload(Optional.empty());
  }

  void show(Draft draft) {
    shown.put(draft);
    judge();
  }

  void begin(Draft draft) {
    drafts.add(watched(draft));
    show(draft);
  }

  void discard() {
    Draft draft = shown.getValue().orElseThrow();
    reload(Optional.of(draft));
  }

  void useForNewCases() {
    Draft draft = shown.getValue().orElseThrow();
    ReviseDefinitions definitions = definitions();
    desk.services().inOrder().run(() -> draft.stored().ifPresent(definitions::useForNewCases));
    reload();
  }

  void save() {
    Optional<Draft> ready = shown.get().filter(draft -> unsaved.get() && !verdict.get().faulty);
    if (ready.isEmpty()) {
      return;
    }
    Draft draft = ready.get();
    unsaved.set(false);
    migration.save(draft.stored(), draft.build(), () -> reload(ready), this::judge);
  }

  /** Offers to move the cases that were kept under an older version. */
  void migrateOlderCases() {
    shown.get().flatMap(Draft::stored).ifPresent(migration::catchUp);
  }

  MigrationViewModel migration() {
    return migration;
  }

  /** The names of the unsaved drafts while the project waits to be closed, and otherwise none. */
  ObservableValue<List<String>> atRisk() {
    return leaving.map(close -> close.isPresent() ? unsavedNames() : List.of());
  }

  /** Answers whether to close the project and lose them. */
  void leave(boolean regardless) {
    Optional<Runnable> close = leaving.get();
    leaving.clear();
    close.filter(any -> regardless).ifPresent(Runnable::run);
  }

  private void guard(Runnable close) {
    if (unsavedNames().isEmpty()) {
      close.run();
    } else {
      migration.cancel();
      leaving.put(close);
    }
  }

  private List<String> unsavedNames() {
    return drafts.stream().filter(Draft::isUnsaved).map(each -> each.name().get()).toList();
  }

  /**
   * Takes everything from the store again, but for the unsaved drafts other than {@code dropped}.
   */
  private void reload(Optional<Draft> dropped) {
    desk.services()
        .inOrder()
        .call(
            () ->
                new Stored(
                    desk.project().protocols().procedures(), desk.project().protocols().rubrics()),
            stored -> {
              if (dropped.isEmpty() && read.equals(Optional.of(stored))) {
                return;
              }
              read = Optional.of(stored);
              Optional<String> wanted = shown.get().map(SetupViewModel::key);
              List<Draft> kept =
                  drafts.stream()
                      .filter(each -> each.isUnsaved() && !dropped.equals(Optional.of(each)))
                      .toList();
              List<Draft> fresh =
                  Stream.<Draft>concat(
                          stored.procedures.stream().map(ProcedureDraft::of),
                          stored.rubrics.stream().map(RubricDraft::of))
                      .toList();
              usual = Set.of(key(fresh.get(0)), key(fresh.get(stored.procedures.size())));
              List<Draft> next =
                  Stream.concat(
                          kept.stream(),
                          fresh.stream()
                              .filter(
                                  each ->
                                      kept.stream()
                                          .noneMatch(
                                              old -> !old.isNew() && key(old).equals(key(each))))
                              .map(this::watched))
                      .sorted(
                          Comparator.comparing(Draft::kind)
                              .thenComparing(each -> each.name().get(), Names::compareNaturally))
                      .toList();
              shown.clear();
              drafts.setAll(next);
              String key = wanted.orElse(key(fresh.get(0)));
              show(
                  next.stream()
                      .filter(each -> key(each).equals(key))
                      .findFirst()
                      .orElse(next.get(0)));
            });
  }

  private Draft watched(Draft draft) {
    draft.edits().subscribe((was, now) -> judge());
    return draft;
  }

  private void judge() {
    Draft draft = shown.get().orElseThrow();
    unsaved.set(draft.isUnsaved());
    couldBeUsual.set(!draft.isUnsaved() && !usual.contains(key(draft)));
    try {
      requireOwnName(draft);
      verdict.set(
          new Verdict(
              draft.isUnsaved()
                  ? draft.consequence()
                  : "Changes are saved as a new version. Work that is done changes only if you"
                      + " ask.",
              false));
    } catch (BadInputException e) {
      verdict.set(new Verdict(String.valueOf(e.getMessage()), true));
    }
  }

  /** Forms and spreadsheets know them by name. */
  private void requireOwnName(Draft draft) {
    String name = Names.looseKey(draft.name().get());
    if (draft.name().get().isBlank()) {
      throw new BadInputException("Give it a name.");
    }
    if (draft.isUnsaved()
        && drafts.stream()
            .anyMatch(
                other ->
                    !other.equals(draft)
                        && other.kind().equals(draft.kind())
                        && (name.equals(Names.looseKey(other.name().get()))
                            || name.equals(Names.looseKey(other.id()))))) {
      throw new BadInputException("Another " + Names.key(draft.kind()) + " has this name.");
    }
  }

  private ReviseDefinitions definitions() {
    return new ReviseDefinitions(desk.project(), desk.rater().get());
  }

  private static String key(Draft draft) {
    return draft.kind() + " " + draft.id();
  }
}
