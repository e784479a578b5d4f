package org.preceptor.app.ui.shell;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;

/**
 * Shows one screen at a time. Each is made when it is first wanted, and then stays in the scene,
 * since JavaFX styles every control afresh that is put back into one. Only Review keeps the
 * trainee, other raters and models out of sight, so in blind mode there is no other.
 */
final class Screens extends StackPane {
  private static final PseudoClass SHOWN = PseudoClass.getPseudoClass("shown");
  private static final List<Screen> PLACES =
      List.of(Screen.REVIEW, Screen.TRAINEES, Screen.TEACH, Screen.BENCHMARK);
  private static final int FIRST_FUNCTION_KEY = 5;

  private record Page(Node view, Keys keys) {}

  private final ObjectProperty<Screen> shown = new SimpleObjectProperty<>(Screen.REVIEW);
  private final ObjectProperty<Keys> keys = new SimpleObjectProperty<>(new Keys());
  private final Map<Screen, Page> pages = new EnumMap<>(Screen.class);
  private final Map<String, Screen> lastInPlace = new HashMap<>();
  private final BooleanExpression blind;
  private final BiFunction<Screen, Keys, Node> maker;

  /** {@code maker} makes a screen, and offers its commands on the keys that it is given. */
  Screens(BooleanExpression blind, BiFunction<Screen, Keys, Node> maker) {
    this.blind = blind;
    this.maker = maker;
    setMinSize(0, 0);
    blind.subscribe((was, now) -> show(shown.get()));
  }

  /** A tab for each place. */
  Region places() {
    HBox tabs = Parts.row("places");
    for (Screen first : PLACES) {
      tabs.getChildren().add(tab(first.place, now -> now.place.equals(first.place), visit(first)));
    }
    return Parts.shownWhen(blind.not(), tabs);
  }

  /** A tab for each screen of the place on show, unless that is a place of one screen. */
  Node sections() {
    HBox tabs = Parts.row("sections");
    for (Screen screen : Screen.values()) {
      if (!screen.title.equals(screen.place)) {
        Node tab = tab(screen.title, screen::equals, () -> show(screen));
        tabs.getChildren()
            .add(Parts.shownWhen(shown.map(now -> now.place.equals(screen.place)), tab));
      }
    }
    return tabs;
  }

  ObservableValue<Boolean> showing(Screen screen) {
    return shown.map(screen::equals);
  }

  /** Those of the screen on show. */
  ObservableValue<Keys> keys() {
    return keys;
  }

  void offerOn(Keys own) {
    for (Screen first : PLACES) {
      String key = "F" + (FIRST_FUNCTION_KEY + PLACES.indexOf(first));
      own.add(MenuTopic.VIEW, first.place, visit(first), key);
    }
  }

  /** Returns what is then on show. */
  Node show(Screen wanted) {
    Screen screen = blind.get() ? Screen.REVIEW : wanted;
    Page page = pages.computeIfAbsent(screen, this::page);
    getChildren().stream()
        .filter(other -> !other.equals(page.view))
        .forEach(other -> other.setVisible(false));
    page.view.setVisible(true);
    if (page.view.getParent() == null) {
      getChildren().add(page.view);
    }
    lastInPlace.put(screen.place, screen);
    shown.set(screen);
    keys.set(page.keys);
    requestFocus();
    return page.view;
  }

  private Runnable visit(Screen first) {
    return () -> show(lastInPlace.getOrDefault(first.place, first));
  }

  private Page page(Screen screen) {
    Keys own = new Keys();
    Node view = maker.apply(screen, own);
    view.managedProperty().bind(view.visibleProperty());
    return new Page(view, own);
  }

  private Node tab(String title, Predicate<Screen> covers, Runnable action) {
    Button tab = Parts.button(title, action, "screen-tab");
    shown.subscribe(now -> tab.pseudoClassStateChanged(SHOWN, covers.test(now)));
    return Parts.withId("screen-" + title, tab);
  }
}
