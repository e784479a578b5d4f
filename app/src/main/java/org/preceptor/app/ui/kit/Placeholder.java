package org.preceptor.app.ui.kit;

import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** What an empty pane shows: why it is empty, and what to do next. */
public final class Placeholder extends VBox {
  /** The words of a placeholder, which view models choose. */
  public record Advice(String title, String nextStep) {}

  public Placeholder(Ikon icon, String title, String nextStep, Node... actions) {
    this(icon, new SimpleObjectProperty<>(new Advice(title, nextStep)), actions);
  }

  public Placeholder(Ikon icon, ObservableValue<Advice> advice, Node... actions) {
    getStyleClass().add("empty-pane");
    getChildren()
        .addAll(
            new FontIcon(icon),
            Parts.paragraph(advice.map(Advice::title), "heading"),
            Parts.paragraph(advice.map(Advice::nextStep), "muted"));
    getChildren().addAll(actions);
  }
}
