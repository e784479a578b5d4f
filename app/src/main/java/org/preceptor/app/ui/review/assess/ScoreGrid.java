package org.preceptor.app.ui.review.assess;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Names;

/**
 * A row of answers for each question. The whole grid is one stop for the keyboard, where a digit
 * answers the marked row and moves down to the next. That ends with the last row of a run, the case
 * or a click.
 */
public final class ScoreGrid extends VBox {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
  private static final int MOST_ON_A_LINE = 6;
  private static final double CHOICE_WIDTH = 30;

  private record Choice(Button button, int row, Prompt.Option option) {}

  private final ObjectProperty<OptionalInt> hovered =
      new SimpleObjectProperty<>(OptionalInt.empty());
  private final List<Choice> choices = new ArrayList<>();
  private final Map<Prompt.Kind, Node> trailers = new EnumMap<>(Prompt.Kind.class);
  private final Questionnaire model;
  private final String name;
  private List<Prompt> built = List.of();
  private Optional<Node> afterLast = Optional.empty();
  private Optional<Runnable> onEnter = Optional.empty();

  /** The grid's id is the plural of {@code name}, with which its buttons' ids begin. */
  public ScoreGrid(String name, Questionnaire model) {
    this.name = name;
    this.model = model;
    setId(name + "s");
    getStyleClass().add("score-grid");
    setFocusTraversable(true);
    Keys.reserve(this, this::keeps);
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
    model.questions().subscribe(this::show);
    model.row().subscribe((was, now) -> markRow());
  }

  /** For a grid that is answered while looking for a frame: ← and → stay the video's. */
  public void picksFramesWith(Runnable enter) {
    onEnter = Optional.of(enter);
  }

  /** The anchors of the row under the pointer, or else of the marked one. */
  public Node anchors() {
    return new AnchorsView(model, hovered);
  }

  /** Says where a digit goes: {@code answering} while the grid has the keyboard. */
  public Node whereDigitsGo(
      String answering, ObservableValue<String> otherwise, ObservableValue<Boolean> quiet) {
    return new StackPane(
        Parts.shownWhen(focusedProperty(), Parts.label(answering, "scoring")),
        Parts.shownWhen(
            focusedProperty().or(BooleanExpression.booleanExpression(quiet)).not(),
            Parts.label(otherwise, "hint")));
  }

  /** Puts a control after the answers of the row of this kind, from the next case on. */
  void trail(Prompt.Kind kind, Node control) {
    trailers.put(kind, control);
  }

  /** Says where the keyboard goes after the last row. */
  void setAfterLast(Node next) {
    afterLast = Optional.of(next);
  }

  /** The key has yet to type its digit, which must not reach a text box. */
  private void leave() {
    model.goToRow(0);
    afterLast.ifPresentOrElse(
        next ->
            setOnKeyTyped(
                typed -> {
                  setOnKeyTyped(null);
                  next.requestFocus();
                }),
        this::endScoring);
  }

  private void endScoring() {
    if (getScene() != null && equals(getScene().getFocusOwner())) {
      getParent().requestFocus();
    }
  }

  private void show(List<GridRow> questions) {
    if (questions.isEmpty()) {
      endScoring();
      return;
    }
    List<Prompt> prompts = questions.stream().map(GridRow::prompt).toList();
    if (!built.equals(prompts)) {
      built = prompts;
      choices.clear();
      getChildren().setAll(IntStream.range(0, prompts.size()).mapToObj(this::row).toList());
    }
    for (Choice choice : choices) {
      boolean chosen = questions.get(choice.row).answer().equals(Optional.of(choice.option));
      choice.button.pseudoClassStateChanged(CHOSEN, chosen);
    }
    markRow();
  }

  private HBox row(int index) {
    Prompt prompt = built.get(index);
    FlowPane buttons = new FlowPane();
    buttons.getStyleClass().add("choices");
    prompt.options().forEach(option -> buttons.getChildren().add(choice(index, option)));
    Optional.ofNullable(trailers.get(prompt.kind())).ifPresent(buttons.getChildren()::add);
    Label title = Parts.paragraph(prompt.name());
    title.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(title, Priority.ALWAYS);
    if (prompt.kind() != Prompt.Kind.OUTCOME) {
      // As wide in every row, so that each digit keeps to its column.
      int most = built.stream().mapToInt(each -> each.options().size()).max().orElseThrow();
      buttons.setPrefWrapLength(Math.min(MOST_ON_A_LINE, most) * CHOICE_WIDTH);
    }
    buttons.setMinWidth(USE_PREF_SIZE);
    HBox row = Parts.row("item", title, buttons);
    row.getStyleClass().add("asks-" + Names.key(prompt.kind().name()));
    row.setOnMouseMoved(event -> hovered.set(OptionalInt.of(index)));
    row.setOnMousePressed(event -> model.goToRow(index));
    return row;
  }

  private Button choice(int index, Prompt.Option option) {
    Prompt prompt = built.get(index);
    Button button = Parts.button(option.key(), () -> model.click(index, option), "score");
    if (option.key().equals(Prompt.NOT_ASSESSABLE)) {
      button.setText("n/a");
      Parts.named(button, "Not assessable from this video (N)");
    } else if (prompt.kind() == Prompt.Kind.OUTCOME) {
      button.setText(option.key() + "   " + option.title() + (option.safe() ? " · safe" : ""));
    }
    if (option.safe()) {
      button.getStyleClass().add("safe");
    }
    button.setId(name + "-" + index + "-" + option.key());
    button.setFocusTraversable(false);
    button.setAccessibleText(prompt.name() + ": " + option.inWords());
    choices.add(new Choice(button, index, option));
    return button;
  }

  /** The grid is one stop for the keyboard, so its name is what says which row is marked. */
  private void markRow() {
    for (int index = 0; index < getChildren().size(); index++) {
      getChildren().get(index).pseudoClassStateChanged(CURRENT, index == currentRow());
    }
    model
        .marked()
        .ifPresent(
            question ->
                setAccessibleText(
                    question.prompt().name()
                        + ": "
                        + question.answer().map(Prompt.Option::inWords).orElse("not scored")));
  }

  /** Every digit is kept, so that a slip of the finger here never marks a phase. */
  private boolean keeps(KeyEvent event) {
    boolean plain = !event.isShiftDown() && !event.isShortcutDown() && !event.isAltDown();
    return switch (event.getCode()) {
      case UP, DOWN -> plain;
      case LEFT, RIGHT -> plain && onEnter.isEmpty();
      case ENTER -> plain && onEnter.isPresent();
      default -> Keys.legend(event).matches("[0-9N]");
    };
  }

  private int currentRow() {
    return model.row().getValue().intValue();
  }

  private void take(KeyEvent event) {
    if (!isFocused() || !keeps(event)) {
      return;
    }
    switch (event.getCode()) {
      case UP -> model.goToRow(currentRow() - 1);
      case DOWN -> model.goToRow(currentRow() + 1);
      case LEFT -> model.nudge(-1);
      case RIGHT -> model.nudge(1);
      case ENTER -> onEnter.ifPresent(Runnable::run);
      default -> {
        if (model.press(Keys.legend(event))) {
          leave();
        }
      }
    }
    hovered.set(OptionalInt.empty());
    event.consume();
  }
}
