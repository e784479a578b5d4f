package org.preceptor.app.ui.kit;

import javafx.scene.control.Button;

/** Something that the user can do next, and what its button says. */
public record Offer(String title, Runnable action) {
  public Button button(String... styleClasses) {
    return Parts.button(title, action, styleClasses);
  }
}
