package org.preceptor.app.draw.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Painter;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Typeface;
import org.preceptor.app.draw.shape.Vertex;

/** Paints a drawing as a PNG file, or on a video's frame, with Java2D, which needs no display. */
public final class PngPainter implements Painter {
  /** Two pixels to each of the drawing's keep text sharp on dense screens and on paper. */
  private static final int DENSITY = 2;

  private static final Font REGULAR = load(Typeface.REGULAR);
  private static final Font BOLD = load(Typeface.BOLD);

  private final Graphics2D graphics;

  private PngPainter(Graphics2D graphics) {
    this.graphics = graphics;

    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  /** Paints over what an image holds, pixel for pixel. */
  public static void paintOn(BufferedImage image, List<Shape> shapes) {
    Graphics2D graphics = image.createGraphics();
    try {
      PngPainter painter = new PngPainter(graphics);
      shapes.forEach(shape -> shape.paintWith(painter));
    } finally {
      graphics.dispose();
    }
  }

  /** The bytes of a PNG file, twice the drawing's size each way. */
  public static byte[] toPng(Drawing drawing) {
    BufferedImage image =
        new BufferedImage(
            (int) Math.ceil(drawing.width() * DENSITY),
            (int) Math.ceil(drawing.height() * DENSITY),
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    try {
      graphics.scale(DENSITY, DENSITY);
      drawing.paintWith(new PngPainter(graphics));
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      ImageIO.write(image, "png", png);
      return png.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      graphics.dispose();
    }
  }

  @Override
  public void fill(Shape.Fill fill) {
    Box box = fill.box();
    double arc = 2 * fill.radius();
    use(fill.colour());
    graphics.fill(
        new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), arc, arc));
  }

  @Override
  public void text(Shape.Text text) {
    Lettering lettering = text.lettering();
    Font font = lettering.bold() ? BOLD : REGULAR;
    if (font.canDisplayUpTo(text.text()) >= 0) {
      // Only Java2D's logical fonts fall back on the system's for other scripts.
      font = new Font(Font.SANS_SERIF, lettering.bold() ? Font.BOLD : Font.PLAIN, 1);
    }
    use(lettering.colour());
    graphics.setFont(font.deriveFont((float) lettering.size()));
    graphics.drawString(text.text(), (float) text.x(), (float) text.baseline());
  }

  @Override
  public void line(Shape.Line line) {
    use(line.colour());
    graphics.setStroke(
        new BasicStroke((float) line.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(path(line.points()));
  }

  @Override
  public void patch(Shape.Patch patch) {
    use(patch.colour());
    graphics.fill(path(patch.outline()));
  }

  private static Path2D path(List<Vertex> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
    return path;
  }

  private void use(Colour colour) {
    int alpha = (int) Math.round(255 * colour.opacity());
    graphics.setColor(new Color(colour.red(), colour.green(), colour.blue(), alpha));
  }

  private static Font load(Typeface typeface) {
    try (InputStream file = typeface.open()) {
      return Font.createFont(Font.TRUETYPE_FONT, file);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("The bundled font could not be read", e);
    }
  }
}
