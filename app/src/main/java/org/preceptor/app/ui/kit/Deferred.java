package org.preceptor.app.ui.kit;

import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TabPane;
import javafx.scene.control.TitledPane;

/**
 * Keeps the contents of closed tabs and folds out of the scene until they are first opened. JavaFX
 * styles hidden controls too, which is most of what it costs to show a screen.
 */
public final class Deferred {
  private Deferred() {}

  /** For the tabs that the pane has now. */
  public static void untilChosen(TabPane tabs) {
    tabs.getTabs().forEach(tab -> until(tab.selectedProperty(), tab.contentProperty()));
  }

  /** Also closes the fold. */
  public static void untilOpened(TitledPane fold) {
    fold.setExpanded(false);
    fold.setAnimated(false);
    until(fold.expandedProperty(), fold.contentProperty());
  }

  private static void until(ObservableValue<Boolean> open, ObjectProperty<Node> place) {
    if (!open.getValue()) {
      Node content = place.get();
      place.set(null);
      open.subscribe(
          (was, now) -> {
            if (place.get() == null) {
              place.set(content);
              // Until then, what is within a control is in no scene and cannot take the focus.
              content.applyCss();
            }
          });
    }
  }
}
