package org.preceptor.app.ui.review.marks;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.DrawingBar;
import org.preceptor.app.ui.kit.DrawingViewModel;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Optionals;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Severity;

/** The mark being edited. There is nothing to confirm: each change is saved as it is made. */
final class MarkEditor extends VBox {
  private static final String NO_ITEM = "Not tied to an item";

  private final TextArea text =
      Parts.withId("comment-text", Parts.textArea("Note", "What should the trainee see here?"));
  private final ComboBox<String> label =
      Parts.withId(
          "mark-label",
          Fields.choice("What it is", FXCollections.<String>observableArrayList(), name -> name));
  private final ComboBox<Optional<String>> item =
      Parts.withId(
          "comment-item",
          Fields.choice(
              "The rubric item that the comment is about",
              FXCollections.<Optional<String>>observableArrayList(),
              name -> name.orElse(NO_ITEM)));
  private final ComboBox<Optional<Severity>> severity =
      Fields.choice(
          "Severity",
          FXCollections.observableArrayList(orNone(List.of(Severity.values()))),
          level -> level.map(Severity::title).orElse("Not graded"));
  private final MarksViewModel model;
  private final TimeField start;
  private final TimeField end;
  private final Runnable onDone;
  private boolean filling;

  MarkEditor(MarksViewModel model, DrawingViewModel drawing, Playhead playhead, Runnable onDone) {
    this.model = model;
    this.onDone = onDone;
    getStyleClass().add("mark-editor");
    start =
        new TimeField(
            "start",
            playhead,
            time -> mark().ifPresent(now -> model.retime(time.orElse(now.start()), now.end())),
            model::refuseTime);
    end =
        new TimeField(
            "end",
            playhead,
            time -> mark().ifPresent(now -> model.retime(now.start(), time)),
            model::refuseTime);
    item.setMaxWidth(Double.MAX_VALUE);
    onChange(label.valueProperty(), name -> model.change(mark -> mark.withLabel(name)));
    onChange(item.valueProperty(), name -> model.changeDetail(detail -> detail.withItem(name)));
    onChange(
        severity.valueProperty(),
        level -> model.changeDetail(detail -> detail.withSeverity(level)));
    onChange(text.textProperty(), words -> model.changeDetail(detail -> detail.withNote(words)));
    addEventFilter(KeyEvent.KEY_PRESSED, this::takeEnter);
    // By now the focus has left, and so has committed any time that was being typed.
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            model.finish();
          }
        });

    Node tools = DrawingBar.compact(drawing);
    ObservableValue<Boolean> takeover = inLane(lane -> lane.id().equals(Lane.OPERATOR));
    ObservableValue<Boolean> worded = takeover.map(is -> !is);
    getChildren()
        .addAll(
            Parts.shownWhen(
                takeover, Parts.label(Optionals.text(model.editing(), MarkWords::title), "strong")),
            Parts.shownWhen(
                worded,
                Parts.row(
                    "kinds",
                    Fields.growing(label),
                    Parts.shownWhen(inLane(Lane::takesSeverity), severity))),
            Parts.note(
                Optionals.text(
                    model.editing(),
                    mark -> MarkWords.meaning(model.procedure(), mark.laneLabel())),
                "hint"),
            Parts.shownWhen(worded, text),
            Parts.shownWhen(inLane(lane -> lane.id().equals(Lane.COMMENTS)), item),
            Parts.row("times", start, Parts.label("to", "muted"), end),
            Parts.note(model.problem(), Styles.DANGER, "fine"),
            Parts.shownWhen(
                inLane(Lane::takesBox),
                Parts.label("Drag a box around it on the picture.", "fine")),
            Parts.shownWhen(
                inLane(MarkSketchpad::takesDrawing),
                Parts.column(
                    "mark-drawing", Parts.label("Drag on the picture to draw.", "fine"), tools)),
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
    // After any use of the tools, letters are the note's again and not the screen's.
    drawing
        .typingAt()
        .subscribe(
            (was, now) -> {
              if (now.isEmpty()) {
                Platform.runLater(this::refocus);
              }
            });
    addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (tools.isHover()) {
            Platform.runLater(this::refocus);
          }
        });
  }

  void focus() {
    if (text.isVisible()) {
      text.requestFocus();
      text.end();
    } else {
      start.focus();
    }
  }

  private void refocus() {
    mark().ifPresent(any -> text.requestFocus());
  }

  private Optional<Mark> mark() {
    return model.editing().getValue();
  }

  private ObservableValue<Boolean> inLane(Predicate<Lane> test) {
    return model
        .editing()
        .map(now -> now.flatMap(mark -> model.lane(mark.lane())).filter(test).isPresent());
  }

  private <T> void onChange(ObservableValue<T> field, Consumer<T> change) {
    field.subscribe(
        (was, now) -> {
          if (!filling && now != null) {
            change.accept(now);
          }
        });
  }

  private void fill(Mark mark) {
    filling = true;
    start.show(Optional.of(mark.start()));
    end.show(mark.end());
    offer(label, model.lane(mark.lane()).map(Lane::labels).orElse(List.of()), mark.label());
    offer(item, orNone(model.items()), mark.detail().item());
    severity.setValue(mark.detail().severity());
    String note = mark.detail().note().orElse("");
    if (!text.getText().equals(note)) {
      text.setText(note);
    }
    filling = false;
  }

  private static <T> void offer(ComboBox<T> box, List<T> choices, T chosen) {
    if (!box.getItems().equals(choices)) {
      box.getItems().setAll(choices);
    }
    box.setValue(chosen);
  }

  private static <T> List<Optional<T>> orNone(List<T> values) {
    return Stream.concat(Stream.of(Optional.<T>empty()), values.stream().map(Optional::of))
        .toList();
  }

  private void takeEnter(KeyEvent event) {
    if (event.getCode() != KeyCode.ENTER
        || event.getTarget() instanceof Button
        || (event.getTarget() instanceof ComboBox<?> box && box.isShowing())) {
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
}
