package org.preceptor.app.ui.kit;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Something that the user can do on a screen, as the menus and the sheet of shortcuts list it. */
public sealed interface Shortcut {
  MenuTopic topic();

  String title();

  /** The ways to do it, in this platform's words. It is empty when only a menu does it. */
  List<String> ways();

  /** An action that a menu offers, and that any of its combinations runs. */
  record Command(MenuTopic topic, String title, List<KeyCombination> combinations, Runnable action)
      implements Shortcut {
    @Override
    public List<String> ways() {
      return combinations.stream().map(Command::spelt).toList();
    }

    public boolean matches(KeyEvent event) {
      return combinations.stream().anyMatch(keys -> keys.match(event));
    }

    /** JavaFX draws a few keys as symbols that most keyboards do not carry. */
    private static String spelt(KeyCombination keys) {
      String text = keys.getDisplayText();
      if (keys instanceof KeyCodeCombination key && !key.getCode().isArrowKey()) {
        KeyCode code = key.getCode();
        return text.replaceFirst("[\u21b5\u2190\u2326]$", code.getName());
      }
      return text;
    }
  }

  /** Keys or a gesture that a control handles by itself. */
  record Hint(MenuTopic topic, String title, List<String> ways) implements Shortcut {}
}
