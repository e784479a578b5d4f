package org.preceptor.app.ui.review.comments;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Comment;

/** The mark being edited. There is nothing to confirm: each change is saved as it is made. */
final class MarkEditor extends VBox {
  private static final String NO_ITEM = "Not tied to an item";

  private final TextArea text =
      Parts.withId("comment-text", Parts.textArea("Comment", "What should the trainee see here?"));
  private final ComboBox<String> item = Parts.withId("comment-item", new ComboBox<>());
  private final ToggleGroup kinds = new ToggleGroup();
  private final CommentsViewModel model;
  private final TimeField start;
  private final TimeField end;
  private final Runnable onDone;
  private boolean filling;

  MarkEditor(CommentsViewModel model, Playhead playhead, Runnable onDone) {
    this.model = model;
    this.onDone = onDone;
    getStyleClass().add("mark-editor");
    start =
        new TimeField(
            "start",
            playhead,
            time -> mark().ifPresent(now -> model.move(time.orElse(now.start()), now.end())),
            model::refuseTime);
    end =
        new TimeField(
            "end",
            playhead,
            time -> mark().ifPresent(now -> model.move(now.start(), time)),
            model::refuseTime);
    item.setAccessibleText("The rubric item that the comment is about");
    item.setMaxWidth(Double.MAX_VALUE);
    Keys.reserve(item, MarkEditor::steers);
    item.valueProperty().subscribe((was, now) -> reword());
    text.textProperty().subscribe((was, now) -> reword());
    addEventFilter(KeyEvent.KEY_PRESSED, this::takeEnter);
    // By now the focus has left, and so has committed any time that was being typed.
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            model.finish();
          }
        });

    ObservableValue<Boolean> note =
        model.editing().map(now -> now.orElse(null) instanceof PinnedNote.Note);
    getChildren()
        .addAll(
            Parts.shownWhen(note, kindButtons()),
            Parts.shownWhen(note.map(is -> !is), Parts.label(PinnedNote.Takeover.TITLE, "strong")),
            Parts.shownWhen(note, text),
            Parts.shownWhen(note, item),
            Parts.row("times", start, Parts.label("to", "muted"), end),
            Parts.shownWhen(
                model.problem().map(words -> !words.isEmpty()),
                Parts.paragraph(model.problem(), Styles.DANGER, "fine")),
            Parts.row(
                "answers",
                Parts.button(
                    Feather.TRASH_2,
                    "Remove",
                    () -> mark().ifPresent(model::remove),
                    Styles.FLAT,
                    "quiet"),
                Parts.spring(),
                Parts.label("or press Enter", "hint"),
                Parts.withId("mark-done", Parts.button("Done", this::done, Styles.ACCENT))));
    model.editing().subscribe((was, now) -> now.ifPresent(this::fill));
  }

  void focus() {
    if (mark().orElse(null) instanceof PinnedNote.Note) {
      text.requestFocus();
      text.end();
    } else {
      start.focus();
    }
  }

  private Optional<PinnedNote> mark() {
    return model.editing().getValue();
  }

  private Node kindButtons() {
    HBox row = Parts.row("kinds");
    for (Comment.Kind kind : Comment.Kind.values()) {
      ToggleButton button = new ToggleButton(kind.title(), MarkCell.icon(kind));
      button.setUserData(kind);
      button.setToggleGroup(kinds);
      Keys.reserve(button, MarkEditor::steers);
      row.getChildren().add(button);
    }
    kinds
        .selectedToggleProperty()
        .subscribe(
            (was, now) -> {
              if (now == null) {
                kinds.selectToggle(was);
              } else {
                reword();
              }
            });
    return row;
  }

  private void fill(PinnedNote mark) {
    filling = true;
    start.show(Optional.of(mark.start()));
    end.show(mark.end());
    if (mark instanceof PinnedNote.Note note) {
      Comment comment = note.comment();
      kinds.getToggles().stream()
          .filter(button -> comment.kind().equals(button.getUserData()))
          .forEach(kinds::selectToggle);
      if (item.getItems().isEmpty()
          || !item.getItems().subList(1, item.getItems().size()).equals(model.items())) {
        item.getItems().setAll(NO_ITEM);
        item.getItems().addAll(model.items());
      }
      item.getSelectionModel().select(comment.item().map(model.items()::indexOf).orElse(-1) + 1);
      if (!text.getText().equals(comment.text())) {
        text.setText(comment.text());
      }
    }
    filling = false;
  }

  private void reword() {
    if (!filling && kinds.getSelectedToggle() != null) {
      model.reword(
          (Comment.Kind) kinds.getSelectedToggle().getUserData(),
          Optional.ofNullable(item.getValue()).filter(model.items()::contains),
          text.getText());
    }
  }

  private void takeEnter(KeyEvent event) {
    if (event.getCode() != KeyCode.ENTER
        || event.getTarget() instanceof Button
        || item.isShowing()) {
      return;
    }
    if (event.isShiftDown() && text.isFocused()) {
      text.replaceSelection("\n");
    } else {
      done();
    }
    event.consume();
  }

  /** Stays open when a time that was just typed is refused, so that the reason can be read. */
  private void done() {
    boolean typed = start.commit() || end.commit();
    if (!typed || model.problem().getValue().isEmpty()) {
      onDone.run();
      model.finish();
    }
  }

  private static boolean steers(KeyEvent event) {
    return event.getCode().isArrowKey() || Keys.presses(event);
  }
}
