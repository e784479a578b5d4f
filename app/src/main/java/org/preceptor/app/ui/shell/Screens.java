package org.preceptor.app.ui.shell;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;

/**
 * Shows one screen at a time. Each is made when it is first wanted, and then stays in the scene,
 * since JavaFX styles every control afresh that is put back into one.
 */
final class Screens extends StackPane {
  private static final PseudoClass SHOWN = PseudoClass.getPseudoClass("shown");

  /** F11 is for the full screen. */
  private static final List<String> SCREEN_KEYS =
      List.of("F5", "F6", "F7", "F8", "F9", "F10", "F12");

  private record Page(Node view, Keys keys) {}

  private final ObjectProperty<String> title = new SimpleObjectProperty<>("");
  private final ObjectProperty<Keys> keys = new SimpleObjectProperty<>(new Keys());
  private final Map<Screen, Page> pages = new HashMap<>();
  private final Map<Screen, Page> standIns = new HashMap<>();
  private final List<Screen> screens = new ArrayList<>();
  private final HBox tabs = Parts.row("screens");
  private final BooleanExpression blind;
  private Consumer<Keys> everywhere = own -> {};

  Screens(BooleanExpression blind) {
    this.blind = blind;
    setMinSize(0, 0);
    blind.addListener((changed, was, now) -> show(title.get()));
  }

  /** Shows the first of these. {@code common} offers the commands that every screen has. */
  void start(List<Screen> all, Consumer<Keys> common) {
    everywhere = common;
    screens.addAll(all);
    all.forEach(screen -> tabs.getChildren().add(tab(screen.title())));
    showFirst();
  }

  /** A button for each screen. */
  Node tabs() {
    return tabs;
  }

  /** That of the screen on show. */
  ObservableValue<String> title() {
    return title;
  }

  /** Those of the screen on show. */
  ObservableValue<Keys> keys() {
    return keys;
  }

  void offerOn(Keys own) {
    for (int index = 0; index < screens.size(); index++) {
      String name = screens.get(index).title();
      own.add(MenuTopic.VIEW, name, () -> show(name), SCREEN_KEYS.get(index));
    }
  }

  void showFirst() {
    show(screens.get(0).title());
  }

  void show(String wanted) {
    Screen screen =
        screens.stream().filter(each -> each.title().equals(wanted)).findFirst().orElseThrow();
    Page page =
        blind.get() && !screen.heedsBlindMode()
            ? standIns.computeIfAbsent(screen, any -> page(own -> screen.putAway(this::showFirst)))
            : pages.computeIfAbsent(screen, any -> page(screen.content()));
    for (Node other : getChildren()) {
      if (!other.equals(page.view)) {
        other.setVisible(false);
      }
    }
    page.view.setVisible(true);
    if (page.view.getParent() == null) {
      getChildren().add(page.view);
    }
    title.set(wanted);
    keys.set(page.keys);
    requestFocus();
  }

  private Page page(Function<Keys, Node> content) {
    Keys own = new Keys();
    Node view = content.apply(own);
    everywhere.accept(own);
    view.managedProperty().bind(view.visibleProperty());
    return new Page(view, own);
  }

  private Button tab(String name) {
    Button tab = Parts.button(name, () -> show(name), "screen-tab");
    title.addListener((changed, was, now) -> tab.pseudoClassStateChanged(SHOWN, now.equals(name)));
    return Parts.withId("screen-" + name, tab);
  }
}
