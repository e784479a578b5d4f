package org.preceptor.app.ui.kit;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;

/** A list to choose from, in which each item is a title over a line about it. */
public final class SideList<T> extends ListView<T> {
  private static final double SHEET_HEIGHT = 240;

  /** {@code name} is what a screen reader says. */
  public SideList(
      String name, ObservableList<T> items, Function<T, String> title, Function<T, String> detail) {
    super(items);
    getStyleClass().add("side-list");
    setAccessibleText(name);
    setCellFactory(view -> new TwoLineCell<>(title, detail));
  }

  /** One for a sheet, whose first item is chosen whenever it is filled. */
  public SideList<T> onSheet(String ifEmpty) {
    getStyleClass().add("on-sheet");
    setPrefHeight(SHEET_HEIGHT);
    setPlaceholder(Parts.label(ifEmpty, "muted"));
    getItems()
        .addListener(
            (InvalidationListener) any -> Platform.runLater(getSelectionModel()::selectFirst));
    return this;
  }

  /** A button that acts on the chosen item, while that is one that it suits. */
  public Button button(String text, Predicate<T> suits, Consumer<T> action, String... styles) {
    ObservableValue<T> chosen = getSelectionModel().selectedItemProperty();
    Button button = Parts.button(text, () -> action.accept(chosen.getValue()), styles);
    button.disableProperty().bind(chosen.map(suits.negate()::test).orElse(true));
    return button;
  }

  public Button button(String text, Consumer<T> action, String... styles) {
    return button(text, any -> true, action, styles);
  }

  /** Tells of each item that becomes selected, and not of a selection that is lost. */
  public void onChosen(Consumer<T> listener) {
    getSelectionModel()
        .selectedItemProperty()
        .subscribe((was, now) -> Optional.ofNullable(now).ifPresent(listener));
  }
}
