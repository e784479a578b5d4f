package org.preceptor.app.ui.kit;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Painter;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Typeface;
import org.preceptor.app.draw.shape.Vertex;

/** Paints shapes on a JavaFX canvas. */
final class CanvasPainter implements Painter {
  private final GraphicsContext graphics;

  CanvasPainter(GraphicsContext graphics) {
    this.graphics = graphics;
  }

  @Override
  public void fill(Shape.Fill fill) {
    Box box = fill.box();
    double arc = 2 * fill.radius();
    use(fill.colour());
    if (arc == 0) {
      graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    } else {
      graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), arc, arc);
    }
  }

  @Override
  public void text(Shape.Text text) {
    Lettering lettering = text.lettering();
    FontWeight weight = lettering.bold() ? FontWeight.BOLD : FontWeight.NORMAL;
    use(lettering.colour());
    graphics.setFont(Font.font(Typeface.FAMILY, weight, lettering.size()));
    graphics.fillText(text.text(), text.x(), Math.rint(text.baseline()));
  }

  @Override
  public void line(Shape.Line line) {
    use(line.colour());
    graphics.setStroke(graphics.getFill());
    graphics.setLineWidth(line.width());
    graphics.setLineCap(StrokeLineCap.ROUND);
    graphics.setLineJoin(StrokeLineJoin.ROUND);
    trace(line.points());
    graphics.stroke();
  }

  @Override
  public void patch(Shape.Patch patch) {
    use(patch.colour());
    trace(patch.outline());
    graphics.fill();
  }

  private void trace(List<Vertex> points) {
    graphics.beginPath();
    graphics.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> graphics.lineTo(point.x(), point.y()));
  }

  private void use(Colour colour) {
    graphics.setFill(Color.rgb(colour.red(), colour.green(), colour.blue(), colour.opacity()));
  }
}
