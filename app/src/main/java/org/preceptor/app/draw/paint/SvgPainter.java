package org.preceptor.app.draw.paint;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Painter;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Typeface;
import org.preceptor.app.draw.shape.Vertex;

/** Paints a drawing as an SVG element, which is valid both as a file and inside HTML. */
public final class SvgPainter implements Painter {
  private final StringBuilder svg = new StringBuilder();

  private SvgPainter() {}

  /** The drawing as SVG, with {@code title} for those who cannot see it. */
  public static String toSvg(Drawing drawing, String title) {
    SvgPainter painter = new SvgPainter();
    painter.svg.append(
        String.format(
            Locale.ROOT,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"0 0 %.0f %.0f\""
                + " font-family=\"%s, Helvetica, Arial, sans-serif\">\n<title>%s</title>\n",
            drawing.width(),
            drawing.height(),
            Typeface.FAMILY,
            escaped(title)));
    drawing.paintWith(painter);
    return painter.svg.append("</svg>\n").toString();
  }

  @Override
  public void fill(Shape.Fill fill) {
    Box box = fill.box();
    svg.append(
        String.format(
            Locale.ROOT,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"%.1f\" %s/>\n",
            box.x(),
            box.y(),
            box.width(),
            box.height(),
            fill.radius(),
            paint(fill.colour())));
  }

  @Override
  public void text(Shape.Text text) {
    Lettering lettering = text.lettering();
    svg.append(
        String.format(
            Locale.ROOT,
            "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" font-weight=\"%s\" %s>%s</text>\n",
            text.x(),
            text.baseline(),
            lettering.size(),
            lettering.bold() ? "bold" : "normal",
            paint(lettering.colour()),
            escaped(text.text())));
  }

  @Override
  public void line(Shape.Line line) {
    svg.append(
        String.format(
            Locale.ROOT,
            "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-opacity=\"%.2f\""
                + " stroke-width=\"%.1f\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
            points(line.points()),
            line.colour().hex(),
            line.colour().opacity(),
            line.width()));
  }

  @Override
  public void patch(Shape.Patch patch) {
    svg.append(
        "<polygon points=\"%s\" %s/>\n".formatted(points(patch.outline()), paint(patch.colour())));
  }

  private static String points(List<Vertex> points) {
    return points.stream()
        .map(each -> String.format(Locale.ROOT, "%.1f,%.1f", each.x(), each.y()))
        .collect(Collectors.joining(" "));
  }

  private static String paint(Colour colour) {
    return String.format(
        Locale.ROOT, "fill=\"%s\" fill-opacity=\"%.2f\"", colour.hex(), colour.opacity());
  }

  /** XML has no way to write most control characters, so they become spaces. */
  private static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("\\p{Cntrl}", " ");
  }
}
