package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.RubricItem;
import org.preceptor.store.domain.Scale;
import org.preceptor.store.domain.Score;

/**
 * A row of scores for each item. The whole grid is one stop for the keyboard, where a digit scores
 * the marked row and moves down to the next. That ends with the last row, the case or a click.
 */
final class ScoreGrid extends VBox {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final int MOST_ON_A_LINE = 6;
  private static final double CHOICE_WIDTH = 30;

  private record Choice(Button button, RubricItem item, Score score) {}

  private final ObjectProperty<OptionalInt> hovered =
      new SimpleObjectProperty<>(OptionalInt.empty());
  private final List<Choice> choices = new ArrayList<>();
  private final AssessViewModel model;
  private Optional<Rubric> built = Optional.empty();

  ScoreGrid(AssessViewModel model) {
    this.model = model;
    setId("scores");
    setFocusTraversable(true);
    setAccessibleText("Scores");
    // Every digit is kept, so that a slip of the finger here never marks a phase.
    Keys.reserve(this, event -> Keys.legend(event).matches("[0-9N]") || isPlainArrow(event));
    setOnKeyPressed(this::take);
    EventHandler<MouseEvent> anyClick = event -> endScoring();
    sceneProperty()
        .subscribe(
            (was, now) -> {
              if (was != null) {
                was.removeEventFilter(MouseEvent.MOUSE_PRESSED, anyClick);
              }
              if (now != null) {
                now.addEventFilter(MouseEvent.MOUSE_PRESSED, anyClick);
              }
            });
    setOnMouseExited(event -> hovered.set(OptionalInt.empty()));
    model.form().subscribe((was, now) -> now.ifPresentOrElse(this::show, this::endScoring));
    model.row().subscribe((was, now) -> markRow());
  }

  /** The row under the pointer, until a key is pressed. */
  ObservableValue<OptionalInt> hovered() {
    return hovered;
  }

  private void endScoring() {
    if (getScene() != null && equals(getScene().getFocusOwner())) {
      getParent().requestFocus();
    }
  }

  private void show(Form form) {
    if (!built.equals(Optional.of(form.rubric()))) {
      built = Optional.of(form.rubric());
      choices.clear();
      List<RubricItem> rows = form.rows();
      getChildren()
          .setAll(
              IntStream.range(0, rows.size())
                  .mapToObj(index -> row(index, rows.get(index), form.rubric().scale()))
                  .toList());
      getChildren().get(rows.size() - 1).getStyleClass().add("overall");
      markRow();
    }
    for (Choice choice : choices) {
      boolean chosen = form.score(choice.item).equals(Optional.of(choice.score));
      choice.button.pseudoClassStateChanged(CHOSEN, chosen);
    }
    announce();
  }

  private HBox row(int index, RubricItem item, Scale scale) {
    FlowPane buttons = new FlowPane();
    buttons.getStyleClass().add("choices");
    Stream.concat(
            IntStream.rangeClosed(scale.min(), scale.max()).mapToObj(Score::of),
            Stream.of(Score.NOT_ASSESSABLE))
        .forEach(score -> buttons.getChildren().add(choice(index, item, score)));
    buttons.setPrefWrapLength(
        Math.min(MOST_ON_A_LINE, buttons.getChildren().size()) * CHOICE_WIDTH);
    buttons.setMinWidth(USE_PREF_SIZE);
    Label name = Parts.paragraph(item.name());
    name.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(name, Priority.ALWAYS);
    HBox row = Parts.row("item", name, buttons);
    row.setOnMouseMoved(event -> hovered.set(OptionalInt.of(index)));
    row.setOnMousePressed(event -> model.goToRow(index));
    return row;
  }

  private Button choice(int index, RubricItem item, Score score) {
    String points = score.points().isPresent() ? "" + score.points().getAsInt() : "N";
    Button button =
        Parts.button(
            score.points().isPresent() ? points : "n/a", () -> model.score(index, score), "score");
    button.setId("score-" + index + "-" + points);
    button.setFocusTraversable(false);
    if (score.points().isEmpty()) {
      Parts.named(button, "Not assessable from this video (N)");
    }
    button.setAccessibleText(item.name() + ": " + spoken(score));
    choices.add(new Choice(button, item, score));
    return button;
  }

  private void markRow() {
    for (int index = 0; index < getChildren().size(); index++) {
      getChildren().get(index).pseudoClassStateChanged(CURRENT, index == currentRow());
    }
    announce();
  }

  /** The grid is one stop for the keyboard, so its name is what says which row is marked. */
  private void announce() {
    model
        .form()
        .getValue()
        .filter(form -> currentRow() < form.rows().size())
        .ifPresent(
            form -> {
              RubricItem item = form.rows().get(currentRow());
              setAccessibleText(
                  item.name()
                      + ": "
                      + form.score(item).map(ScoreGrid::spoken).orElse("not scored"));
            });
  }

  private static String spoken(Score score) {
    return score instanceof Score.Given given ? "" + given.value() : "not assessable";
  }

  private static boolean isPlainArrow(KeyEvent event) {
    return event.getCode().isArrowKey()
        && !event.isShiftDown()
        && !event.isShortcutDown()
        && !event.isAltDown();
  }

  private int currentRow() {
    return model.row().getValue().intValue();
  }

  private void take(KeyEvent event) {
    int row = currentRow();
    Optional<Score> score = model.scoreWithKey(Keys.legend(event));
    if (score.isPresent()) {
      model.score(row, score.get());
      model.goToRow(row + 1);
      if (currentRow() == row) {
        endScoring();
      }
    } else if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
      model.goToRow(row + (event.getCode() == KeyCode.UP ? -1 : 1));
    } else if (isPlainArrow(event)) {
      model.nudge(event.getCode() == KeyCode.LEFT ? -1 : 1);
    } else {
      return;
    }
    hovered.set(OptionalInt.empty());
    event.consume();
  }
}
