package org.preceptor.app.ui.review.assess;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Parts;

/**
 * What the points of the scale look like, for the row under the pointer or else the marked one. It
 * sits below the grid, so that no row moves while a rater aims at it.
 */
final class AnchorsView extends VBox {
  AnchorsView(Questionnaire model, ObservableValue<OptionalInt> hovered) {
    getStyleClass().add("anchors");
    Runnable update =
        () -> {
          List<GridRow> rows = model.questions().getValue();
          int row = hovered.getValue().orElse(model.row().getValue().intValue());
          if (!rows.isEmpty()) {
            show(rows.get(Math.min(row, rows.size() - 1)).prompt());
          }
        };
    ChangeListener<Object> listener = (changed, was, now) -> update.run();
    model.questions().addListener(listener);
    model.row().addListener(listener);
    hovered.addListener(listener);
    update.run();
  }

  private void show(Prompt prompt) {
    List<Node> anchors =
        prompt.options().stream()
            .filter(option -> !option.anchor().isEmpty())
            .map(AnchorsView::anchor)
            .toList();
    HBox heading = Parts.row("anchor", Parts.paragraph(prompt.name(), "strong"), Parts.spring());
    if (prompt.modelWritten() && !anchors.isEmpty()) {
      heading.getChildren().add(Parts.modelWritten());
    }
    getChildren().setAll(heading);
    getChildren().addAll(anchors);
  }

  private static Node anchor(Prompt.Option option) {
    String title = option.title().isEmpty() ? "" : option.title() + ". ";
    return Parts.row(
        "anchor",
        Parts.label(option.key(), "points"),
        Parts.paragraph(title + option.anchor(), "muted"));
  }
}
