package org.preceptor.app.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small controls that views are made of. Their spacing and colours are in the style sheet. */
public final class Parts {
  private Parts() {}

  public static HBox row(String styleClass, Node... children) {
    HBox row = new HBox(children);
    row.getStyleClass().addAll("row", styleClass);
    return row;
  }

  public static VBox column(String styleClass, Node... children) {
    VBox column = new VBox(children);
    column.getStyleClass().add(styleClass);
    return column;
  }

  /** Takes up the spare room in a row. */
  public static Region spring() {
    Region spring = new Region();
    HBox.setHgrow(spring, Priority.ALWAYS);
    return spring;
  }

  public static Label label(String text, String... styleClasses) {
    Label label = new Label(text);
    label.getStyleClass().addAll(styleClasses);
    return label;
  }

  public static Label label(ObservableValue<String> text, String... styleClasses) {
    Label label = label("", styleClasses);
    label.textProperty().bind(text);
    return label;
  }

  /** Text that wraps, and is never cut short to save room. */
  public static Label paragraph(String text, String... styleClasses) {
    return wrapping(label(text, styleClasses));
  }

  public static Label paragraph(ObservableValue<String> text, String... styleClasses) {
    return wrapping(label(text, styleClasses));
  }

  /** A paragraph that takes no room while it has nothing to say. */
  public static Label note(ObservableValue<String> text, String... styleClasses) {
    return shownWhen(text.map(words -> !words.isEmpty()), paragraph(text, styleClasses));
  }

  /** A short word in a pill, such as "Draft" or "Synthetic". */
  public static Label badge(String text, String meaning) {
    Label badge = label(text, "badge", meaning);
    badge.setMinWidth(Region.USE_PREF_SIZE);
    return badge;
  }

  /** Stands beside wording that a model wrote. */
  public static Label modelWritten() {
    Label note = label("Model-written", "hint");
    note.setMinWidth(Region.USE_PREF_SIZE);
    note.setTooltip(
        new Tooltip("A language model wrote this wording. It awaits a surgeon's review."));
    return note;
  }

  /** The program's name, beside its mark. */
  public static Label brand() {
    Label brand = label("Preceptor", "brand");
    brand.setGraphic(new FontIcon(Feather.APERTURE));
    brand.setMinWidth(Region.USE_PREF_SIZE);
    return brand;
  }

  public static Button button(String text, Runnable action, String... styleClasses) {
    Button button = new Button(text);
    // An underscore in a name that the user chose must not become a mnemonic.
    button.setMnemonicParsing(false);
    button.getStyleClass().addAll(styleClasses);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static Button button(Ikon icon, String text, Runnable action, String... styleClasses) {
    Button button = button(text, action, styleClasses);
    button.setGraphic(new FontIcon(icon));
    return button;
  }

  /** The button that a pane or a sheet leads up to. */
  public static Button mainButton(String id, String text, Runnable action) {
    return withId(id, button(text, action, Styles.ACCENT));
  }

  /** A button with no words on it, so {@code name} is its tooltip and what a screen reader says. */
  public static Button iconButton(Ikon icon, String name, Runnable action) {
    return named(button(icon, "", action, Styles.BUTTON_ICON, Styles.FLAT, "quiet"), name);
  }

  public static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** A switch that shows a state which only {@code flip} may change. */
  public static ToggleButton toggle(ObservableValue<Boolean> on, Runnable flip) {
    ToggleButton toggle = new ToggleButton();
    toggle.getStyleClass().add("quiet");
    on.subscribe(toggle::setSelected);
    toggle.setOnAction(
        event -> {
          flip.run();
          toggle.setSelected(on.getValue());
        });
    return toggle;
  }

  public static <T extends ButtonBase> T named(T button, String name) {
    button.setTooltip(new Tooltip(name));
    button.setAccessibleText(name);
    return button;
  }

  /** A box for prose, in which Tab moves on as it does from every other control. */
  public static TextArea textArea(String name, String prompt) {
    TextArea area = new TextArea();
    area.setWrapText(true);
    area.setAccessibleText(name);
    area.setPromptText(prompt);
    area.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
            event.consume();
            area.fireEvent(
                new KeyEvent(
                    KeyEvent.KEY_PRESSED,
                    "",
                    "",
                    KeyCode.TAB,
                    event.isShiftDown(),
                    true,
                    false,
                    false));
          }
        });
    return area;
  }

  public static ScrollPane scrolling(Node content) {
    ScrollPane scroll = new ScrollPane(content);
    scroll.setFitToWidth(true);
    scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    VBox.setVgrow(scroll, Priority.ALWAYS);
    return scroll;
  }

  /** Makes the node take no room while the condition is false. */
  public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }

  /** One node while the condition holds, and the other in its place while it does not. */
  public static StackPane either(ObservableValue<Boolean> condition, Node ifSo, Node ifNot) {
    return new StackPane(shownWhen(condition, ifSo), shownWhen(condition.map(is -> !is), ifNot));
  }

  /** Keeps a node in the pane for each of the items. */
  public static <T> void fill(Pane pane, ObservableValue<List<T>> items, Function<T, Node> node) {
    items.subscribe(now -> pane.getChildren().setAll(now.stream().map(node).toList()));
  }

  public static <T> void fill(Pane pane, ObservableList<T> items, Function<T, Node> node) {
    Runnable refill = () -> pane.getChildren().setAll(items.stream().map(node).toList());
    items.subscribe(refill);
    refill.run();
  }

  /** Whether the node is visible and in a scene, as the screen that the user has chosen is. */
  public static ObservableValue<Boolean> onShow(Node node) {
    return node.sceneProperty().flatMap(scene -> node.visibleProperty()).orElse(false);
  }

  /** Runs the action each time that the node comes {@linkplain #onShow on show}. */
  public static void whenShown(Node node, Runnable action) {
    whenTrue(onShow(node), action);
  }

  /** Runs the action each time that the condition comes to hold. */
  public static void whenTrue(ObservableValue<Boolean> condition, Runnable action) {
    condition.subscribe(
        (was, now) -> {
          if (now) {
            action.run();
          }
        });
  }

  /** Stands for whichever of the nodes first takes the focus, as one that is hidden does not. */
  public static Node firstShown(Node... nodes) {
    return new Region() {
      @Override
      public void requestFocus() {
        // A hidden node ignores the request, so the earliest that heeds it keeps the focus.
        for (int index = nodes.length - 1; index >= 0; index--) {
          nodes[index].requestFocus();
        }
      }
    };
  }

  /** How many of the screen's own pixels there are to each of the node's. */
  public static double density(Node node) {
    Scene scene = node.getScene();
    return scene == null || scene.getWindow() == null ? 1 : scene.getWindow().getRenderScaleX();
  }

  /** Sets the id by which style sheets and tests find the node. */
  public static <T extends Node> T withId(String id, T node) {
    node.setId(id);
    return node;
  }

  private static Label wrapping(Label label) {
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }
}
