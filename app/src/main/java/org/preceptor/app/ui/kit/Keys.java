package org.preceptor.app.ui.kit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * A screen's commands, from which its menus and its sheet of shortcuts are made. Their keys work
 * wherever the focus is, except that a text box keeps those that type or edit, a control reached
 * with Tab keeps Up and Down (and a button, Space and Enter), and any node keeps the keys that it
 * has reserved.
 */
public final class Keys {
  private record Reservation(Predicate<KeyEvent> covers) {}

  private record Listed(Shortcut shortcut, BooleanSupplier applies) {}

  /** With Ctrl or Cmd, these edit text or move about in it. */
  private static final Set<KeyCode> EDITING =
      Set.of(
          KeyCode.A,
          KeyCode.C,
          KeyCode.V,
          KeyCode.X,
          KeyCode.BACK_SPACE,
          KeyCode.DELETE,
          KeyCode.INSERT);

  private final Deque<Predicate<KeyEvent>> takers;
  private final List<Listed> shortcuts;
  private final BooleanSupplier applies;

  public Keys() {
    this(new ArrayDeque<>(), new ArrayList<>(), () -> true);
  }

  private Keys(Deque<Predicate<KeyEvent>> takers, List<Listed> shortcuts, BooleanSupplier applies) {
    this.takers = takers;
    this.shortcuts = shortcuts;
    this.applies = applies;
  }

  /** These same keys, but what is added through the result is absent unless the condition holds. */
  public Keys when(ObservableValue<Boolean> condition) {
    return new Keys(takers, shortcuts, () -> applies.getAsBoolean() && condition.getValue());
  }

  /**
   * Adds a command to a menu and, if it has keys, to the sheet of shortcuts.
   *
   * @param combinations as {@link KeyCombination#valueOf} reads them; the menu shows the first
   */
  public void add(MenuTopic topic, String title, Runnable action, String... combinations) {
    Shortcut.Command command =
        new Shortcut.Command(
            topic, title, Stream.of(combinations).map(KeyCombination::valueOf).toList(), action);
    shortcuts.add(new Listed(command, applies));
    takers.addLast(
        event -> {
          boolean matches = command.matches(event) && applies.getAsBoolean();
          if (matches) {
            command.action().run();
          }
          return matches;
        });
  }

  /** Lists, on the sheet of shortcuts only, keys or a gesture that a control handles by itself. */
  public void explain(MenuTopic topic, String title, String... ways) {
    shortcuts.add(new Listed(new Shortcut.Hint(topic, title, List.of(ways)), applies));
  }

  /** Those that apply now, in the order in which they were added. */
  public List<Shortcut> shortcuts() {
    return shortcuts.stream()
        .filter(each -> each.applies.getAsBoolean())
        .map(Listed::shortcut)
        .toList();
  }

  /** Offers every key to {@code taker} ahead of the bound ones. It says whether it took the key. */
  public void offerFirst(Predicate<KeyEvent> taker) {
    takers.addFirst(taker);
  }

  /**
   * The letter or digit on the key, in upper case and whether or not Shift is down. It is empty
   * when Ctrl, Alt or Cmd is.
   */
  public static String legend(KeyEvent event) {
    return event.isControlDown() || event.isAltDown() || event.isMetaDown() ? "" : keyCap(event);
  }

  /** As {@link #legend}, whatever else is held down. */
  public static String keyCap(KeyEvent event) {
    String name = event.getCode().getName();
    if (event.getCode().isDigitKey()) {
      return name.substring(name.length() - 1);
    }
    return event.getCode().isLetterKey() ? name : event.getText().toUpperCase(Locale.ROOT);
  }

  /** Whether it is a key that presses the control that has the focus. */
  public static boolean presses(KeyEvent event) {
    return !event.isShortcutDown()
        && (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER);
  }

  /** While {@code node} has the focus, these keys go to it and not to the screen's shortcuts. */
  public static void reserve(Node node, Predicate<KeyEvent> keys) {
    node.getProperties().put(Reservation.class, new Reservation(keys));
  }

  /** Takes a key on its way to the focused control. Escape gives the focus back to {@code home}. */
  public void press(KeyEvent event, Node home) {
    if (event.getCode() == KeyCode.ESCAPE) {
      home.requestFocus();
    } else if (!(event.getTarget() instanceof Node focused && keeps(focused, event))) {
      dispatch(event);
    }
  }

  private void dispatch(KeyEvent event) {
    for (Predicate<KeyEvent> taker : takers) {
      if (taker.test(event)) {
        event.consume();
        return;
      }
    }
  }

  /** Undo and redo are the screen's once the box has none of its own left. */
  private static boolean isTyping(TextInputControl box, KeyEvent event) {
    KeyCode code = event.getCode();
    if (event.isShortcutDown() && !event.isAltDown() && (code == KeyCode.Z || code == KeyCode.Y)) {
      boolean redo = code == KeyCode.Y || event.isShiftDown();
      return box.isEditable() && (redo ? box.isRedoable() : box.isUndoable());
    }
    return event.isShortcutDown()
        ? event.isAltDown() || code.isNavigationKey() || EDITING.contains(code)
        : !code.isFunctionKey();
  }

  private static boolean keeps(Node focused, KeyEvent event) {
    return (focused instanceof TextInputControl box && isTyping(box, event))
        || (focused instanceof ButtonBase && focused.isFocusVisible() && presses(event))
        || (focused instanceof Control
            && focused.isFocusVisible()
            && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN))
        || (focused.getProperties().get(Reservation.class) instanceof Reservation reserved
            && reserved.covers().test(event));
  }
}
