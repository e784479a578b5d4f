package org.preceptor.app.report;

import java.util.Locale;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Painter;
import org.preceptor.app.draw.shape.Shape;

/** Paints a drawing as placed boxes, which a PDF keeps sharp and sets in the page's own fonts. */
final class BoxPainter implements Painter {
  /** How far below the top of a line, two ems tall, the baseline lies. */
  private static final double BASELINE = 1.27;

  private final StringBuilder html = new StringBuilder();

  private BoxPainter() {}

  static String toHtml(Drawing drawing) {
    BoxPainter painter = new BoxPainter();
    drawing.paintWith(painter);
    return String.format(
        Locale.ROOT,
        "<div class='drawing' style='height:%.1fpx'>%s</div>",
        drawing.height(),
        painter.html);
  }

  @Override
  public void fill(Shape.Fill fill) {
    Box box = fill.box();
    html.append(
        String.format(
            Locale.ROOT,
            "<div style='left:%.1fpx;top:%.1fpx;width:%.1fpx;height:%.1fpx;border-radius:%.1fpx;background:%s'></div>",
            box.x(),
            box.y(),
            box.width(),
            box.height(),
            fill.radius(),
            onPaper(fill.colour())));
  }

  @Override
  public void text(Shape.Text text) {
    Lettering lettering = text.lettering();
    html.append(
        String.format(
            Locale.ROOT,
            "<div style='left:%.1fpx;top:%.1fpx;font-size:%.1fpx;font-weight:%s;color:%s'>%s</div>",
            text.x(),
            text.baseline() - BASELINE * lettering.size(),
            lettering.size(),
            lettering.bold() ? "bold" : "normal",
            onPaper(lettering.colour()),
            Template.escaped(text.text())));
  }

  @Override
  public void line(Shape.Line line) {
    throw new IllegalArgumentException("A printed drawing holds only boxes and text");
  }

  @Override
  public void patch(Shape.Patch patch) {
    throw new IllegalArgumentException("A printed drawing holds only boxes and text");
  }

  /** The layout engine has no transparency, so a colour is mixed with white instead. */
  private static String onPaper(Colour colour) {
    int mixed = 0;
    for (int channel : new int[] {colour.red(), colour.green(), colour.blue()}) {
      mixed = mixed << 8 | (int) Math.round(255 - (255 - channel) * colour.opacity());
    }
    return Colour.of(mixed).hex();
  }
}
