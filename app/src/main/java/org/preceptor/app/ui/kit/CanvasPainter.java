package org.preceptor.app.ui.kit;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import org.preceptor.app.draw.Box;
import org.preceptor.app.draw.Colour;
import org.preceptor.app.draw.Lettering;
import org.preceptor.app.draw.Painter;
import org.preceptor.app.draw.Shape;
import org.preceptor.app.draw.Typeface;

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

  private void use(Colour colour) {
    graphics.setFill(Color.rgb(colour.red(), colour.green(), colour.blue(), colour.opacity()));
  }
}
