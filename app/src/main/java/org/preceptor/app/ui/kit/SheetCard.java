package org.preceptor.app.ui.kit;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Builds the usual {@link Sheet} from the top down: its title, its contents and its answers. */
public final class SheetCard {
  private final VBox card;

  public SheetCard(String title) {
    card = Parts.column("question", Parts.label(title, "title"));
  }

  public SheetCard(ObservableValue<String> title) {
    card = Parts.column("question", Parts.label(title, "title"));
  }

  public SheetCard explain(String words) {
    return add(Parts.paragraph(words, "muted"));
  }

  public SheetCard add(Node... contents) {
    card.getChildren().addAll(contents);
    return this;
  }

  public SheetCard answers(Node... buttons) {
    return add(Parts.row("answers", buttons));
  }

  /** Ends with Cancel, which has the keyboard, beside the one way to go on. */
  public Sheet confirm(ObservableValue<Boolean> open, Runnable cancel, Node proceed) {
    Node refuse = Parts.button("Cancel", cancel);
    return answers(refuse, proceed).openWhile(open, refuse, cancel);
  }

  public Sheet openWhile(ObservableValue<Boolean> open, Node firstFocus, Runnable onEscape) {
    return new Sheet(open, card, firstFocus, onEscape);
  }
}
