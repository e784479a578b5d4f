package org.preceptor.app.ui.teach.lessons;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.ui.kit.UndoHistory;
import org.preceptor.app.workflow.cases.CaseSummary;
import org.preceptor.app.workflow.teach.Lessons;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.text.Plural;

/**
 * The project's lessons, the one that is open, and its clips. An edit shows at once and is saved
 * behind.
 */
final class LessonsViewModel {
  static final int NO_CLIP = -1;

  final ObservableList<Lesson> all = FXCollections.observableArrayList();
  final StringProperty lessonTitle = new SimpleStringProperty("");
  final StringProperty clipTitle = new SimpleStringProperty("");
  final StringProperty notes = new SimpleStringProperty("");
  private final OptionalProperty<Lesson> open = new OptionalProperty<>();
  private final IntegerProperty selected = new SimpleIntegerProperty(NO_CLIP);
  private final OptionalProperty<Clip> clip = new OptionalProperty<>();
  private final Desk desk;
  private final UndoHistory history;
  private Consumer<Optional<Clip>> onSelection = any -> {};

  LessonsViewModel(Desk desk) {
    this.desk = desk;
    history = new UndoHistory(desk.services().notices(), () -> true);
    history.beforeStepping(this::saveTyping);
    desk.onFlush(this::saveTyping);
    desk.openCase()
        .saving()
        .subscribe(
            (was, now) -> {
              // A held lesson may have been given up, or saved beside another's changes.
              if (now.lessons().size() < was.lessons().size()) {
                saveTyping();
                reload();
              }
            });
  }

  UndoHistory history() {
    return history;
  }

  ObservableValue<Optional<Lesson>> open() {
    return open;
  }

  ObservableValue<Integer> selected() {
    return selected.map(Number::intValue);
  }

  /** The selected clip. */
  ObservableValue<Optional<Clip>> clip() {
    return clip;
  }

  /** Tells {@code listener} when another clip is selected, and not when the same one is edited. */
  void onSelection(Consumer<Optional<Clip>> listener) {
    onSelection = listener;
  }

  /** The id of the case that a clip is of. */
  String caseOf(Clip of) {
    return desk.cases().all().stream()
        .map(CaseSummary::subject)
        .filter(each -> each.id().equals(of.subject()))
        .map(each -> each.label().text())
        .findFirst()
        .orElse("");
  }

  void reload() {
    desk.openCase()
        .withSaves(
            saves -> {
              List<Lesson> stored = saves.lessons();
              desk.services().inOrder().post(() -> list(stored));
            });
  }

  private void list(List<Lesson> stored) {
    all.setAll(stored);
    Optional<Lesson> same = open.get().flatMap(this::listed);
    show(same.or(() -> stored.stream().findFirst()), same.isPresent() ? selected.get() : 0);
  }

  private Optional<Lesson> listed(Lesson lesson) {
    return all.stream().filter(each -> each.id().equals(lesson.id())).findFirst();
  }

  void choose(Lesson lesson) {
    saveTyping();
    show(Optional.of(lesson), 0);
  }

  void select(int index) {
    saveTyping();
    show(open.get(), index);
  }

  /** Runs {@code next} once the new lesson is open. */
  void create(Runnable next) {
    saveTyping();
    Lessons lessons = new Lessons(desk.project(), desk.rater().get());
    desk.services()
        .inOrder()
        .call(
            () -> lessons.create("New lesson"),
            made -> {
              all.add(made);
              record("making " + made.title(), made, Optional.empty(), Optional.of(made));
              show(Optional.of(made), NO_CLIP);
              next.run();
            });
  }

  void delete() {
    open.get()
        .ifPresent(
            gone -> {
              record("deleting " + gone.title(), gone, Optional.of(gone), Optional.empty());
              restore(gone, Optional.empty());
            });
  }

  void add(List<Clip> clips) {
    saveTyping();
    int first = open.get().map(lesson -> lesson.clips().size()).orElse(0);
    edit("adding " + Plural.of(clips.size(), "clip"), lesson -> lesson.adding(clips));
    show(open.get(), first);
  }

  void removeClip() {
    saveTyping();
    int index = selected.get();
    if (index != NO_CLIP) {
      edit("removing clip " + (index + 1), lesson -> lesson.removing(index));
      show(open.get(), index);
    }
  }

  /** Moves the selected clip later by so many places, or earlier by a negative number. */
  void moveClip(int places) {
    saveTyping();
    int from = selected.get();
    int to = from + places;
    if (from != NO_CLIP && to >= 0 && to < open.get().orElseThrow().clips().size()) {
      edit("moving clip " + (from + 1), lesson -> lesson.moving(from, to));
      selected.set(to);
      clip.set(clipAt(to));
    }
  }

  void editClip(UnaryOperator<Clip> change) {
    int index = selected.get();
    if (index != NO_CLIP) {
      edit(
          "the change to clip " + (index + 1),
          lesson -> lesson.replacing(index, change.apply(lesson.clips().get(index))));
      clip.set(clipAt(index));
    }
  }

  /** A lesson's title that has been emptied is left as it was. */
  void saveTyping() {
    String title = lessonTitle.get();
    String heading = clipTitle.get();
    String words = notes.get();
    editClip(old -> old.withNotes(words));
    editClip(old -> old.withTitle(heading));
    if (!Names.tidy(title).isEmpty()) {
      edit("the change of title", lesson -> lesson.withTitle(title));
    }
  }

  private void record(String step, Lesson lesson, Optional<Lesson> before, Optional<Lesson> after) {
    history.record(step, before, after, wanted -> restore(lesson, wanted));
  }

  /** Gives a lesson another form, or deletes it if there is none. */
  private void restore(Lesson lesson, Optional<Lesson> wanted) {
    Author.Person editor = desk.rater().get();
    Lesson shown = listed(lesson).orElse(lesson);
    desk.openCase()
        .withSaves(
            saves ->
                wanted.ifPresentOrElse(
                    form -> saves.save(shown, any -> form, editor),
                    () -> saves.delete(shown, editor)));
    show(wanted, selected.get());
    reload();
  }

  private void edit(String step, UnaryOperator<Lesson> change) {
    open.get()
        .ifPresent(
            before -> {
              Lesson after;
              try {
                after = change.apply(before);
                after.requireOwnTitle(all);
              } catch (BadInputException refused) {
                desk.services().notices().failed(refused);
                return;
              }
              if (!after.equals(before)) {
                record(step, before, Optional.of(before), Optional.of(after));
                open.put(after);
                all.replaceAll(each -> each.id().equals(after.id()) ? after : each);
                Author.Person editor = desk.rater().get();
                desk.openCase().withSaves(saves -> saves.save(before, change, editor));
              }
            });
  }

  private void show(Optional<Lesson> lesson, int wanted) {
    open.set(lesson);
    int count = lesson.map(each -> each.clips().size()).orElse(0);
    selected.set(Math.min(Math.max(0, wanted), count - 1));
    clip.set(clipAt(selected.get()));
    lessonTitle.set(lesson.map(Lesson::title).orElse(""));
    clipTitle.set(clip.get().map(Clip::title).orElse(""));
    notes.set(clip.get().map(Clip::notes).orElse(""));
    onSelection.accept(clip.get());
  }

  private Optional<Clip> clipAt(int index) {
    return open.get().filter(any -> index != NO_CLIP).map(lesson -> lesson.clips().get(index));
  }
}
