package org.preceptor.app.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** A cell whose contents are made afresh for each item. */
public abstract class GraphicCell<T> extends ListCell<T> {
  protected GraphicCell() {
    // Otherwise a long name widens the cell, and the list scrolls sideways.
    setPrefWidth(0);
  }

  protected abstract @Nullable Node content(T item);

  /** What a screen reader says, unless the contents speak for themselves. */
  protected @Nullable String spoken(T item) {
    return null;
  }

  @Override
  protected final void updateItem(@Nullable T item, boolean empty) {
    super.updateItem(item, empty);
    setGraphic(empty || item == null ? null : content(item));
    setAccessibleText(empty || item == null ? null : spoken(item));
  }
}
