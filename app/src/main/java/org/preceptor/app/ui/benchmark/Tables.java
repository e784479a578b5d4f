package org.preceptor.app.ui.benchmark;

import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableColumn;

/** The parts of read-only tables. */
final class Tables {
  private Tables() {}

  static <R, T> TableColumn<R, T> column(String title, double width, Function<R, T> value) {
    TableColumn<R, T> column = new TableColumn<>(title);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(value.apply(cell.getValue())));
    column.setPrefWidth(width);
    column.setReorderable(false);
    column.setSortable(false);
    return column;
  }
}
