package org.preceptor.app.ui.project.upkeep;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.workflow.review.Autosave;
import org.preceptor.store.domain.teaching.Lesson;

/** The edits that could not be saved, and the question before any of them is lost. */
final class UnsavedViewModel {
  /** What follows if the user agrees to lose them. */
  final OptionalProperty<Runnable> loss = new OptionalProperty<>();

  private final Desk desk;
  private final ObservableValue<Autosave.Status> work;

  UnsavedViewModel(Desk desk) {
    this.desk = desk;
    this.work = desk.openCase().saving();

    desk.beforeClosing(
        close ->
            desk.afterSaving(
                () -> {
                  if (work.getValue().rescued()) {
                    close.run();
                  } else {
                    loss.put(close);
                  }
                }));
  }

  ObservableValue<Boolean> any() {
    return work.map(now -> !now.unsaved().isEmpty() || !now.lessons().isEmpty());
  }

  ObservableValue<String> outlook() {
    return work.map(
        now ->
            now.rescued()
                ? "They are kept outside the project, and are saved once it can take them, even"
                    + " after a restart."
                : "They are only in this window. Make room on the disk, or copy the text, before"
                    + " you close it.");
  }

  /** All the narratives, comments and lessons' notes among them. */
  String text() {
    return Stream.concat(
            work.getValue().unsaved().stream().map(edit -> edit.work().wording()),
            work.getValue().lessons().stream().map(Lesson::wording))
        .filter(words -> !words.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  void retry() {
    desk.openCase().retry();
  }

  void askToDiscard() {
    loss.put(desk.openCase()::discardUnsaved);
  }

  void answer(boolean lose) {
    Optional<Runnable> next = loss.get().filter(any -> lose);
    loss.clear();
    next.ifPresent(Runnable::run);
  }
}
