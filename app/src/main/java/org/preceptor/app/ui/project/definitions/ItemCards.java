package org.preceptor.app.ui.project.definitions;

import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.ui.kit.Fields;
import org.preceptor.app.ui.kit.Parts;

/** A card for each item of a list, with the buttons that move and remove it. */
final class ItemCards<T> extends VBox {
  private final IdentityHashMap<T, Node> made = new IdentityHashMap<>();
  private final VBox shown = Parts.column("cards");
  private final ObservableList<T> items;
  private final Function<T, Region> content;
  private final Consumer<T> remove;
  private final String noun;

  /** {@code noun} is what one item is called, such as "phase". */
  ItemCards(
      String noun,
      ObservableList<T> items,
      Function<T, Region> content,
      Runnable add,
      Consumer<T> remove) {
    this.noun = noun;
    this.items = items;
    this.content = content;
    this.remove = remove;
    getStyleClass().add("cards");
    getChildren()
        .addAll(
            shown,
            Parts.button(
                Feather.PLUS,
                "Add " + noun,
                () -> {
                  add.run();
                  focusLast();
                }));
    Parts.fill(shown, items, item -> made.computeIfAbsent(item, this::card));
  }

  private Node card(T item) {
    return Parts.row(
        "edit-card",
        Fields.growing(content.apply(item)),
        Parts.iconButton(Feather.ARROW_UP, "Move this " + noun + " up", () -> move(item, -1)),
        Parts.iconButton(Feather.ARROW_DOWN, "Move this " + noun + " down", () -> move(item, 1)),
        Parts.iconButton(Feather.TRASH_2, "Remove this " + noun, () -> remove.accept(item)));
  }

  /** The neighbour is the one that is moved, so the list never holds an item twice. */
  private void move(T item, int offset) {
    int index = items.indexOf(item);
    if (index + offset >= 0 && index + offset < items.size()) {
      items.add(index, items.remove(index + offset));
    }
  }

  private void focusLast() {
    shown.getChildren().stream()
        .reduce((first, second) -> second)
        .map(card -> card.lookup(".text-input"))
        .ifPresent(field -> Platform.runLater(field::requestFocus));
  }
}
