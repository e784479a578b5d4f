package org.preceptor.app.ui.shell.menu;

import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Keys;
import org.preceptor.app.ui.kit.MenuTopic;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Shortcut.Command;

/** The header's three menus, which list the commands that apply at the moment they are opened. */
public final class Menus {
  private final ObservableValue<Keys> keys;
  private boolean pressWasTaken;

  /** Also gives the keys pressed inside {@code frame} to the commands. */
  public Menus(Node frame, ObservableValue<Keys> keys) {
    this.keys = keys;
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
  }

  public Node ofProject() {
    return menu(
        Feather.MENU,
        "Project",
        MenuTopic.VIDEOS,
        MenuTopic.EXCHANGE,
        MenuTopic.PROJECT,
        MenuTopic.WINDOW);
  }

  public Node ofCase() {
    return menu(Feather.MORE_HORIZONTAL, "This case", MenuTopic.THIS_CASE);
  }

  public Node ofHelp() {
    return menu(Feather.HELP_CIRCLE, "Help", MenuTopic.HELP);
  }

  /** Not a MenuButton, whose items' keys would work even where a text box or a sheet has them. */
  private Node menu(Feather icon, String name, MenuTopic... topics) {
    ContextMenu menu = new ContextMenu();
    Button button = Parts.iconButton(icon, name, () -> {});
    button.getStyleClass().add("header-menu");
    button.setOnAction(
        event -> {
          if (menu.isShowing()) {
            menu.hide();
          } else {
            menu.getItems().setAll(Stream.of(topics).flatMap(this::section).skip(1).toList());
            menu.show(button, Side.BOTTOM, 0, 0);
          }
        });
    return button;
  }

  /** A rule and then the topic's commands, or nothing. */
  private Stream<MenuItem> section(MenuTopic topic) {
    MenuItem[] items =
        keys.getValue().shortcuts().stream()
            .filter(each -> each instanceof Command && each.topic() == topic)
            .map(each -> item((Command) each))
            .toArray(MenuItem[]::new);
    if (items.length == 0) {
      return Stream.empty();
    }
    return topic == MenuTopic.EXCHANGE
        ? Stream.of(new SeparatorMenuItem(), new Menu(topic.title(), null, items))
        : Stream.concat(Stream.of(new SeparatorMenuItem()), Stream.of(items));
  }

  private static MenuItem item(Command command) {
    MenuItem item = Parts.item(command.title(), command.action());
    command.combinations().stream().findFirst().ifPresent(item::setAccelerator);
    return item;
  }
}
