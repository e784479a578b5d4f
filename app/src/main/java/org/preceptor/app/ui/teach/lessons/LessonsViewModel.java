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
import org.preceptor.app.workflow.teach.SlidePictures;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.ClipPair;
import org.preceptor.store.domain.teaching.Lesson;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;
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
  final StringProperty slideText = new SimpleStringProperty("");
  private final OptionalProperty<Lesson> open = new OptionalProperty<>();
  private final IntegerProperty selected = new SimpleIntegerProperty(NO_CLIP);
  private final OptionalProperty<LessonItem> item = new OptionalProperty<>();
  private final Desk desk;
  private final UndoHistory history;
  private Consumer<Optional<LessonItem>> onSelection = any -> {};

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

  /** The selected clip, pair or slide. */
  ObservableValue<Optional<LessonItem>> item() {
    return item;
  }

  /** Whether the selected item is of a kind. */
  ObservableValue<Boolean> is(Class<? extends LessonItem> kind) {
    return item.map(now -> now.filter(kind::isInstance).isPresent());
  }

  /** The selected item, if it is a lone clip. */
  ObservableValue<Optional<Clip>> clip() {
    return item.map(now -> now.filter(Clip.class::isInstance).map(Clip.class::cast));
  }

  /** Tells {@code listener} when another clip is selected, and not when the same one is edited. */
  void onSelection(Consumer<Optional<LessonItem>> listener) {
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

  /** Puts an empty slide before the selected item. */
  void addSlide() {
    saveTyping();
    int place = Math.max(0, selected.get());
    edit(
        "adding a slide",
        lesson -> lesson.adding(List.of(LessonSlide.BLANK)).moving(lesson.items().size(), place));
    show(open.get(), place);
  }

  void choosePicture() {
    saveTyping();
    Optional<LessonItem> slide = item.get();
    desk.services().files().toOpen("Choose a picture", "*.png", "*.jpg", "*.jpeg").stream()
        .findFirst()
        .ifPresent(
            file ->
                desk.services()
                    .inOrder()
                    .call(
                        () -> new SlidePictures(desk.project()).add(file),
                        id -> {
                          if (item.get().equals(slide)) {
                            editSlide(old -> old.withPicture(Optional.of(id)));
                          }
                        }));
  }

  void editSlide(UnaryOperator<LessonSlide> change) {
    editItem(old -> old instanceof LessonSlide slide ? change.apply(slide) : old);
  }

  /** Puts the selected clip beside the next, or splits the selected pair. */
  void pairOrSplit() {
    saveTyping();
    int index = selected.get();
    if (item.get().orElseThrow() instanceof ClipPair) {
      edit("splitting the pair", lesson -> lesson.splitting(index));
    } else {
      edit("pairing two clips", lesson -> lesson.pairing(index));
    }
    show(open.get(), index);
  }

  void add(List<? extends LessonItem> clips) {
    saveTyping();
    int first = open.get().map(lesson -> lesson.items().size()).orElse(0);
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
    if (from != NO_CLIP && to >= 0 && to < open.get().orElseThrow().items().size()) {
      edit("moving clip " + (from + 1), lesson -> lesson.moving(from, to));
      selected.set(to);
      item.set(itemAt(to));
    }
  }

  void editClip(UnaryOperator<Clip> change) {
    editItem(old -> old instanceof Clip clip ? change.apply(clip) : old);
  }

  private void editItem(UnaryOperator<LessonItem> change) {
    int index = selected.get();
    if (index != NO_CLIP) {
      edit(
          "the change to clip " + (index + 1),
          lesson -> lesson.replacing(index, change.apply(lesson.items().get(index))));
      item.set(itemAt(index));
    }
  }

  /** A lesson's title that has been emptied is left as it was. */
  void saveTyping() {
    String title = lessonTitle.get();
    String heading = clipTitle.get();
    String words = notes.get();
    String text = slideText.get();
    editItem(old -> old.withNotes(words));
    editItem(old -> old.withTitle(heading));
    editSlide(old -> old.withText(text));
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
    int count = lesson.map(each -> each.items().size()).orElse(0);
    selected.set(Math.min(Math.max(0, wanted), count - 1));
    item.set(itemAt(selected.get()));
    lessonTitle.set(lesson.map(Lesson::title).orElse(""));
    clipTitle.set(item.get().map(LessonItem::title).orElse(""));
    notes.set(item.get().map(LessonItem::notes).orElse(""));
    slideText.set(item.get().orElse(null) instanceof LessonSlide slide ? slide.text() : "");
    onSelection.accept(item.get());
  }

  private Optional<LessonItem> itemAt(int index) {
    return open.get().filter(any -> index != NO_CLIP).map(lesson -> lesson.items().get(index));
  }
}
