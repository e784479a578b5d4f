package org.preceptor.app.ui.cases.trainees;

import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.chart.CaseChart;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.ui.kit.DrawingView;

/** One chart. Pointing at a case gives its value, and a click opens it. */
final class ChartTile extends StackPane {
  private final DrawingView drawing;
  private OptionalInt pointedAt = OptionalInt.empty();

  ChartTile(Function<Box, CaseChart> chart, String description, IntConsumer open) {
    drawing = new DrawingView(bounds -> chart.apply(bounds).layOut(pointedAt));
    getStyleClass().add("chart-tile");
    getChildren().add(drawing);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleText(description);
    drawing.setOnMouseMoved(
        event ->
            pointAt(
                chart
                    .apply(new Box(0, 0, drawing.getWidth(), drawing.getHeight()))
                    .caseAt(event.getX())));
    drawing.setOnMouseExited(event -> pointAt(OptionalInt.empty()));
    drawing.setOnMouseClicked(event -> pointedAt.ifPresent(open));
  }

  private void pointAt(OptionalInt index) {
    if (!index.equals(pointedAt)) {
      pointedAt = index;
      drawing.setCursor(index.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
      drawing.repaint();
    }
  }
}
