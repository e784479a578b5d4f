package org.preceptor.app.ui.review.assess;

import java.util.OptionalInt;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.RubricItem;

/**
 * What the points of the scale look like, for the item under the pointer or else the marked one. It
 * sits below the grid, so that no row moves while a rater aims at it.
 */
final class AnchorsView extends VBox {
  AnchorsView(AssessViewModel model, ObservableValue<OptionalInt> hovered) {
    getStyleClass().add("anchors");
    ChangeListener<Object> update =
        (changed, was, now) ->
            model
                .form()
                .getValue()
                .map(Form::rows)
                .ifPresent(
                    rows -> {
                      int row = hovered.getValue().orElse(model.row().getValue().intValue());
                      show(rows.get(Math.min(row, rows.size() - 1)));
                    });
    model.form().addListener(update);
    model.row().addListener(update);
    hovered.addListener(update);
  }

  private void show(RubricItem item) {
    getChildren().setAll(Parts.label(item.name(), "strong"));
    item.anchors()
        .forEach(
            (points, words) ->
                getChildren()
                    .add(
                        Parts.row(
                            "anchor",
                            Parts.label(points.toString(), "points"),
                            Parts.paragraph(words, "muted"))));
  }
}
