package org.preceptor.app.ui.kit;

import java.util.function.Function;
import javafx.scene.control.ListCell;
import org.jspecify.annotations.Nullable;

/** An item of a list: its name, over a line about it. */
public final class TwoLineCell<T> extends ListCell<T> {
  private final Function<T, String> name;
  private final Function<T, String> detail;

  public TwoLineCell(Function<T, String> name, Function<T, String> detail) {
    this.name = name;
    this.detail = detail;
    // Otherwise a long name widens the cell, and the list scrolls sideways.
    setPrefWidth(0);
  }

  @Override
  protected void updateItem(@Nullable T item, boolean empty) {
    super.updateItem(item, empty);
    if (empty || item == null) {
      setGraphic(null);
      setAccessibleText(null);
    } else {
      setGraphic(
          Parts.column(
              "two-lines", Parts.label(name.apply(item)), Parts.label(detail.apply(item), "hint")));
      setAccessibleText(name.apply(item) + ", " + detail.apply(item));
    }
  }
}
