package org.preceptor.app.ui.kit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.ObservableList;
import javafx.scene.control.ListView;

/** A list to choose from, in which each item is a title over a line about it. */
public final class SideList<T> extends ListView<T> {
  /** {@code name} is what a screen reader says. */
  public SideList(
      String name, ObservableList<T> items, Function<T, String> title, Function<T, String> detail) {
    super(items);
    getStyleClass().add("side-list");
    setAccessibleText(name);
    setCellFactory(view -> new TwoLineCell<>(title, detail));
  }

  /** Tells of each item that becomes selected, and not of a selection that is lost. */
  public void onChosen(Consumer<T> listener) {
    getSelectionModel()
        .selectedItemProperty()
        .subscribe((was, now) -> Optional.ofNullable(now).ifPresent(listener));
  }
}
