package org.preceptor.app.ui.review.marks;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.kit.CappedPane;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.marks.PickerViewModel.HowSevere;
import org.preceptor.app.ui.review.marks.PickerViewModel.WhichLabel;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.Severity;
import org.preceptor.store.domain.timeline.TimeSet;

/**
 * Asks what a mark is. It has the keys only while it is on show with the focus, and lists each one
 * that it takes.
 */
final class MarkPicker extends VBox {
  private final PickerViewModel model;
  private final MarksViewModel marks;
  private final Runnable onClose;
  private final Label description = Parts.paragraph("", "fine");
  private final List<Button> labels = new ArrayList<>();
  private int pointedAt = -1;

  MarkPicker(PickerViewModel model, MarksViewModel marks, Runnable onClose) {
    this.model = model;
    this.marks = marks;
    this.onClose = onClose;
    setId("mark-picker");
    getStyleClass().add("mark-picker");
    model.question().subscribe((was, now) -> build());
    marks.chosenLane().subscribe((was, now) -> build());
    build();
    Keys.reserve(this, event -> actionOf(event).isPresent());
    addEventFilter(KeyEvent.KEY_PRESSED, this::take);
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .subscribe(
            (was, now) -> {
              if (holds(was) && !holds(now)) {
                model.close();
              }
            });
  }

  private boolean holds(@Nullable Node node) {
    return node != null && (equals(node) || holds(node.getParent()));
  }

  private void take(KeyEvent event) {
    if (equals(event.getTarget())) {
      actionOf(event)
          .ifPresent(
              action -> {
                event.consume();
                action.run();
              });
    }
  }

  private Optional<Runnable> actionOf(KeyEvent event) {
    return model
        .question()
        .getValue()
        .flatMap(asked -> asked instanceof HowSevere ? rating(event) : choosing(event));
  }

  private Optional<Runnable> rating(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER && !event.isShortcutDown()) {
      return Optional.of(model::annotate);
    }
    return Stream.of(Severity.values())
        .filter(severity -> Keys.legend(event).equals(keyOf(severity)))
        .findFirst()
        .map(severity -> () -> model.rate(severity));
  }

  /** A letter or digit that is no label's does nothing, rather than edit the phases by mistake. */
  private Optional<Runnable> choosing(KeyEvent event) {
    KeyCode code = event.getCode();
    if (event.isShortcutDown()) {
      return switch (code) {
        case L -> Optional.of(model::switchLookedThrough);
        case A -> Optional.of(model::adopt);
        case N -> Optional.of(this::askForLabel);
        default -> Optional.empty();
      };
    }
    return switch (code) {
      case LEFT, RIGHT -> Optional.of(() -> model.turn(code == KeyCode.LEFT ? -1 : 1));
      case UP, DOWN -> Optional.of(() -> pointAt(pointedAt + (code == KeyCode.UP ? -1 : 1)));
      case ENTER -> Optional.of(this::chooseThePointedAt);
      case SPACE, ESCAPE, TAB -> Optional.empty();
      default -> Optional.of(() -> model.labelWithKey(Keys.legend(event)).ifPresent(model::choose));
    };
  }

  private void chooseThePointedAt() {
    if (pointedAt >= 0) {
      labels.get(pointedAt).fire();
    }
  }

  private void build() {
    PickerViewModel.Question asked = model.question().getValue().orElse(null);
    boolean hadFocus = getScene() != null && equals(getScene().getFocusOwner());
    labels.clear();
    pointedAt = -1;
    setVisible(asked != null);
    setManaged(asked != null);
    if (asked == null) {
      if (hadFocus) {
        onClose.run();
      }
      getChildren().clear();
      return;
    }
    requestFocus();
    getChildren()
        .setAll(
            asked instanceof HowSevere rated
                ? severities(rated.mark())
                : lanes((WhichLabel) asked));
  }

  private List<Node> lanes(WhichLabel asked) {
    List<Node> parts = new ArrayList<>(List.of(heading(model.heading(asked), "Esc cancels")));
    model.lane().ifPresent(lane -> parts.addAll(offer(lane)));
    parts.add(keyed("Ctrl+N", "A new label…", this::askForLabel));
    return parts;
  }

  private List<Node> offer(Lane lane) {
    FlowPane tabs = new FlowPane(4, 4);
    for (Lane each : model.lanes()) {
      Button tab = Parts.button(each.name(), () -> marks.chosenLane().set(each.id()), "lane-tab");
      tab.pseudoClassStateChanged(Styles.STATE_ACCENT, each.equals(lane));
      tab.setFocusTraversable(false);
      tabs.getChildren().add(tab);
    }
    tabs.getChildren().add(Parts.label("← →", "hint"));
    for (LaneLabel what : lane.laneLabels()) {
      int index = labels.size();
      String ending = marks.open().startOf(what).isPresent() ? " (open)" : "";
      Button button =
          keyed(
              lane.guide(what.label()).key().orElse(" ").toUpperCase(Locale.ROOT),
              what.label() + ending,
              () -> model.choose(what));
      button.setOnMouseEntered(event -> pointAt(index));
      labels.add(button);
    }
    TilePane grid = new TilePane(labels.toArray(Node[]::new));
    grid.getStyleClass().add("labels");
    description.setText("Point at a label, or press ↓, to read what it means.");
    description.setId("label-description");
    TimeSet looked = model.lookedThrough(lane);
    String verb = looked.gapsIn(model.target()).isEmpty() ? "I have not" : "I have";
    List<Node> parts =
        new ArrayList<>(
            List.of(
                tabs,
                CappedPane.ofWindow(0.3, grid),
                description,
                Parts.label(
                    "Looked through: %s of %s"
                        .formatted(looked.length().clock(), marks.duration().clock()),
                    "hint"),
                keyed(
                    "Ctrl+L",
                    verb + " looked through " + model.target().clock(),
                    model::switchLookedThrough)));
    if (!marks.drafted(lane.id()).marks().isEmpty()) {
      parts.add(
          keyed("Ctrl+A", "Adopt the model's draft of " + model.target().clock(), model::adopt));
    }
    return parts;
  }

  private void pointAt(int index) {
    if (labels.isEmpty()) {
      return;
    }
    pointedAt = Math.floorMod(index, labels.size());
    labels.forEach(
        each ->
            each.pseudoClassStateChanged(Styles.STATE_ACCENT, each.equals(labels.get(pointedAt))));
    model
        .lane()
        .ifPresent(
            lane ->
                description.setText(
                    MarkWords.meaning(marks.procedure(), lane.laneLabels().get(pointedAt))));
  }

  private List<Node> severities(Mark mark) {
    List<Node> parts = new ArrayList<>();
    parts.add(heading(mark.label() + ", " + MarkWords.clock(mark), "Esc skips"));
    for (Severity severity : Severity.values()) {
      parts.add(keyed(keyOf(severity), severity.title(), () -> model.rate(severity)));
      parts.add(Parts.paragraph(severity.anchor(), "hint"));
    }
    parts.add(keyed("Enter", "Add a note or a drawing", model::annotate));
    parts.add(
        Parts.paragraph("These grades are model-written, and await a surgeon's review.", "hint"));
    return parts;
  }

  private void askForLabel() {
    TextField label = Parts.withId("new-label", new TextField());
    TextField lane = new TextField(model.lane().map(Lane::name).orElse("Events"));
    label.setAccessibleText("The new label");
    lane.setAccessibleText("Its lane");
    Runnable add =
        () -> {
          requestFocus();
          model.addLabel(lane.getText(), label.getText());
        };
    List.of(label, lane).forEach(field -> field.setOnAction(event -> add.run()));
    labels.clear();
    pointedAt = -1;
    getChildren()
        .setAll(
            heading("A new label", "Esc cancels"),
            label,
            Fields.captioned("In the lane (another name makes a new one)", lane),
            keyed("Enter", "Add it to the procedure, and mark it", add));
    label.requestFocus();
  }

  private static Node heading(String title, String wayOut) {
    return Parts.row(
        "mark-heading", Parts.label(title, "strong"), Parts.spring(), Parts.label(wayOut, "hint"));
  }

  /** It never takes the focus, which would end the question. */
  private static Button keyed(String key, String text, Runnable action) {
    Button button = Parts.button(text, action, "keyed");
    button.setGraphic(Parts.label(key, "key"));
    button.setFocusTraversable(false);
    button.setMinWidth(0);
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }

  private static String keyOf(Severity severity) {
    return switch (severity) {
      case MINOR -> "1";
      case MODERATE -> "2";
      case MAJOR -> "3";
    };
  }
}
