package org.preceptor.app.ui.shell.menu;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Shortcut.Command;
import org.preceptor.app.ui.kit.Theme;

/** The commands of the screen on show, as a menu bar: on macOS, the system's. */
public final class Menus extends MenuBar {
  private static final boolean MAC = System.getProperty("os.name", "").startsWith("Mac");

  private final Map<MenuTopic, Menu> menus = new EnumMap<>(MenuTopic.class);
  private List<Command> commands = List.of();
  private boolean pressWasTaken;

  /** Also gives the keys pressed inside {@code frame} to the commands. */
  public Menus(Node frame, ObservableValue<Keys> keys) {
    setUseSystemMenuBar(true);
    Theme.style(Menus.class, "menu.css", this);
    Stream.of(MenuTopic.values()).forEach(topic -> menus.put(topic, new Menu(topic.title())));
    getMenus().addAll(menus.values());
    keys.addListener((changed, was, now) -> show(now));
    show(keys.getValue());
    frame.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          keys.getValue().press(event, frame);
          pressWasTaken = event.isConsumed();
        });
    // A letter that moves the focus into a text box must not also be typed there.
    frame.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (pressWasTaken) {
            event.consume();
          }
        });
    frame.addEventFilter(KeyEvent.KEY_RELEASED, event -> pressWasTaken = false);
    // A key that a control kept and then ignored would go on to fire its menu item.
    frame.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (commands.stream().anyMatch(command -> command.matches(event))) {
            event.consume();
          }
        });
  }

  private void show(Keys keys) {
    commands =
        keys.shortcuts().stream()
            .filter(Command.class::isInstance)
            .map(Command.class::cast)
            .toList();
    menus.forEach(
        (topic, menu) -> {
          menu.getItems()
              .setAll(
                  commands.stream()
                      .filter(command -> command.topic() == topic)
                      .map(this::item)
                      .toList());
          // Hiding it would have JavaFX build the whole bar again.
          menu.setDisable(menu.getItems().isEmpty());
        });
  }

  private MenuItem item(Command command) {
    MenuItem item = new MenuItem(command.title());
    item.setMnemonicParsing(false);
    item.setOnAction(event -> command.action().run());
    // The bar is disabled under a sheet, but its items' keys would still work.
    item.disableProperty().bind(disabledProperty());
    for (KeyCombination keys : command.combinations().stream().limit(1).toList()) {
      if (MAC) {
        // The system's menu would act on the key as well, even while a text box is using it.
        item.setText(command.title() + "  (" + command.ways().get(0) + ")");
      } else {
        item.setAccelerator(keys);
      }
    }
    return item;
  }
}
