package org.preceptor.app.ui.cases.trainees;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.draw.chart.TrendChart;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.ui.kit.DrawingView;

/** One chart. Pointing at a case gives its value, and a click opens it. */
final class ChartTile extends StackPane {
  private final DrawingView drawing = new DrawingView(bounds -> chart(bounds).layOut(pointedAt()));
  private final Trend trend;
  private final List<String> dates;
  private final Palette palette;
  private OptionalInt pointedAt = OptionalInt.empty();

  ChartTile(Trend trend, List<String> dates, Palette palette, IntConsumer open) {
    this.trend = trend;
    this.dates = dates;
    this.palette = palette;
    getStyleClass().add("chart-tile");
    getChildren().add(drawing);
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    setAccessibleText(trend.title() + ". " + trend.summary());
    drawing.setOnMouseMoved(
        event ->
            pointAt(
                chart(new Box(0, 0, drawing.getWidth(), drawing.getHeight()))
                    .caseAt(event.getX())));
    drawing.setOnMouseExited(event -> pointAt(OptionalInt.empty()));
    drawing.setOnMouseClicked(event -> pointedAt.ifPresent(open));
  }

  private TrendChart chart(Box bounds) {
    return new TrendChart(trend, dates, bounds, palette);
  }

  private OptionalInt pointedAt() {
    return pointedAt;
  }

  private void pointAt(OptionalInt index) {
    if (!index.equals(pointedAt)) {
      pointedAt = index;
      drawing.setCursor(index.isPresent() ? Cursor.HAND : Cursor.DEFAULT);
      drawing.repaint();
    }
  }
}
