package org.preceptor.app.ui.project.upkeep;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.collections.ObservableList;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.SideList;

/** The lists on this package's sheets. */
final class Lists {
  private static final double HEIGHT = 240;

  private Lists() {}

  /** Its first item is chosen whenever it is filled. */
  static <T> ListView<T> of(
      String name,
      ObservableList<T> items,
      Function<T, String> title,
      Function<T, String> detail,
      String ifEmpty) {
    ListView<T> list = new SideList<>(name, items, title, detail);
    list.setPrefHeight(HEIGHT);
    list.setPlaceholder(Parts.label(ifEmpty, "muted"));

    items.addListener(
        (InvalidationListener) any -> Platform.runLater(list.getSelectionModel()::selectFirst));
    return list;
  }

  /** A button that acts on the chosen item, while that is one that it suits. */
  static <T> Button acting(
      ListView<T> list, String text, Predicate<T> suits, Consumer<T> action, String... styles) {
    Button button =
        Parts.button(text, () -> action.accept(list.getSelectionModel().getSelectedItem()), styles);
    button
        .disableProperty()
        .bind(
            list.getSelectionModel().selectedItemProperty().map(suits.negate()::test).orElse(true));
    return button;
  }
}
