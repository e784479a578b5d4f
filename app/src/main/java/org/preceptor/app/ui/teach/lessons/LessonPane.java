package org.preceptor.app.ui.teach.lessons;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.InvalidationListener;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SideList;
import org.preceptor.store.domain.teaching.Clip;
import org.preceptor.store.domain.teaching.LessonItem;
import org.preceptor.store.domain.teaching.LessonSlide;

/** Which lesson is open, its title, and its clips in order. */
final class LessonPane extends VBox {
  private final LessonsViewModel model;
  private final SideList<Integer> clips =
      new SideList<>(
          "The lesson's clips", FXCollections.observableArrayList(), this::title, this::detail);
  private boolean following;

  /** {@code actions} go at its foot. */
  LessonPane(
      LessonsViewModel model, Runnable onNew, Runnable onDelete, Runnable onAdd, Node... actions) {
    this.model = model;
    getStyleClass().addAll("teach-side", "left");
    TextField title = Fields.text("The lesson's title", model.lessonTitle);
    title.focusedProperty().subscribe((was, now) -> model.saveTyping());
    title.setOnAction(event -> model.saveTyping());
    getChildren()
        .addAll(
            Parts.row("tight", Fields.growing(title), lessons(onNew, onDelete)),
            clips(),
            Parts.row(
                "tight",
                Parts.button(Feather.SEARCH, "Add clips…", onAdd),
                Parts.named(
                    Parts.button(Feather.PLUS, "Add a slide", model::addSlide),
                    "Add a slide before the selected clip")),
            Parts.row(
                "tight",
                model.history().buttons(),
                Parts.spring(),
                Parts.iconButton(
                    Feather.ARROW_UP, "Move the clip earlier", () -> model.moveClip(-1)),
                Parts.iconButton(
                    Feather.ARROW_DOWN, "Move the clip later", () -> model.moveClip(1)),
                Parts.iconButton(Feather.X, "Remove the clip from the lesson", model::removeClip)));
    getChildren().addAll(actions);
  }

  private Node lessons(Runnable onNew, Runnable onDelete) {
    MenuButton menu = Parts.named(new MenuButton("Lessons"), "Open, make or delete a lesson");
    menu.setMinWidth(USE_PREF_SIZE);
    Runnable fill =
        () -> {
          menu.getItems()
              .setAll(
                  model.all.stream()
                      .map(lesson -> Parts.item(lesson.title(), () -> model.choose(lesson)))
                      .toList());
          menu.getItems()
              .addAll(
                  new SeparatorMenuItem(),
                  Parts.item("New lesson", onNew),
                  Parts.item("Delete this lesson…", onDelete));
        };
    model.all.addListener((InvalidationListener) changed -> fill.run());
    return menu;
  }

  private Node clips() {
    clips.setId("clips");
    clips
        .getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (was, now) -> {
              if (!following && now.intValue() != LessonsViewModel.NO_CLIP) {
                model.select(now.intValue());
              }
            });
    model.open().subscribe((was, now) -> follow());
    model
        .selected()
        .subscribe(
            (was, now) -> {
              following = true;
              clips.getSelectionModel().select(now);
              following = false;
            });
    VBox.setVgrow(clips, Priority.ALWAYS);
    return clips;
  }

  /** The list holds the clips' places, so that editing one leaves the selection alone. */
  private void follow() {
    following = true;
    int count = model.open().getValue().map(lesson -> lesson.items().size()).orElse(0);
    if (clips.getItems().size() != count) {
      clips.getItems().setAll(IntStream.range(0, count).boxed().toList());
      clips.getSelectionModel().select(model.selected().getValue());
    }
    clips.refresh();
    following = false;
  }

  private String title(int index) {
    return (index + 1) + ". " + item(index).map(LessonItem::heading).orElse("");
  }

  private String detail(int index) {
    return item(index).map(this::sources).orElse("");
  }

  private String sources(LessonItem item) {
    if (item instanceof Clip clip) {
      return model.caseOf(clip) + " · " + clip.range().clock();
    }
    return item instanceof LessonSlide
        ? "Slide"
        : item.clips().stream().map(model::caseOf).collect(Collectors.joining(" beside "));
  }

  private Optional<LessonItem> item(int index) {
    return model
        .open()
        .getValue()
        .flatMap(lesson -> lesson.items().stream().skip(index).findFirst());
  }
}
