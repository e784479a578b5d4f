package org.preceptor.app.drill;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Paints what never moves: the box, the lit board and the mark that says it is synthetic. */
final class Backdrop {
  private static final double HALF_WIDTH = 232;
  private static final double FRONT = -104;
  private static final double BACK = 150;
  private static final double GRID = 29;
  private static final Rectangle2D WHOLE =
      new Rectangle2D.Double(0, 0, Camera.WIDTH, Camera.HEIGHT);

  /**
   * SYNTHETIC in strokes, since a machine may have no fonts. Each pair of digits is a point on a
   * grid 4 wide and 6 high, and a space lifts the pen.
   */
  private static final String[] MARK = {
    "413010010213334445361605",
    "002340 2326",
    "06004640",
    "0040 2026",
    "0006 4046 0343",
    "40000646 0333",
    "0040 2026",
    "1030 2026 1636",
    "4130100105163645"
  };

  private Backdrop() {}

  static BufferedImage paint(Look look) {
    BufferedImage image = Camera.blankFrame();
    Graphics2D canvas = Camera.canvas(image);
    canvas.setPaint(new GradientPaint(0, 0, tint(look, 0.35, 0.3), 0, 110, tint(look, 0.35, 0.46)));
    canvas.fill(WHOLE);
    board(canvas, look);
    light(canvas, look);
    mark(canvas);
    canvas.dispose();
    return image;
  }

  private static void board(Graphics2D canvas, Look look) {
    canvas.setColor(new Color(0, 0, 0, 22));
    for (int spread = 2; spread <= 14; spread += 2) {
      canvas.fill(slab(spread, -14));
    }
    canvas.setColor(tint(look, 0.66, 0.5));
    canvas.fill(slab(0, -12));
    canvas.setColor(tint(look, 0.62, 1));
    canvas.fill(slab(0, 0));
    canvas.setStroke(new BasicStroke(0.6f));
    canvas.setColor(new Color(255, 255, 255, 20));
    for (double x = GRID - HALF_WIDTH; x < HALF_WIDTH; x += GRID) {
      canvas.draw(line(x, FRONT, x, BACK));
    }
    for (double y = FRONT + GRID; y < BACK; y += GRID) {
      canvas.draw(line(-HALF_WIDTH, y, HALF_WIDTH, y));
    }
    canvas.setStroke(new BasicStroke(1.2f));
    canvas.setColor(new Color(255, 255, 255, 56));
    canvas.draw(slab(0, 0));
    canvas.draw(line(0, FRONT, 0, BACK));
  }

  /** A pool of light under the lamp, and the dark corners of an endoscope's view. */
  private static void light(Graphics2D canvas, Look look) {
    Color glow = new Color(255, 250, 235, 50);
    Color clear = new Color(255, 250, 235, 0);
    float lamp = (float) (Camera.WIDTH / 2.0 + 70 * look.lamp());
    canvas.setPaint(
        new RadialGradientPaint(lamp, 135, 200, new float[] {0, 1}, new Color[] {glow, clear}));
    canvas.fill(WHOLE);
    Color[] shade = {new Color(0, 0, 0, 0), new Color(0, 0, 0, 50), new Color(0, 0, 0, 185)};
    canvas.setPaint(
        new RadialGradientPaint(
            Camera.WIDTH / 2f, Camera.HEIGHT / 2f, 290, new float[] {0.45f, 0.72f, 1}, shade));
    canvas.fill(WHOLE);
  }

  private static void mark(Graphics2D canvas) {
    canvas.translate(Camera.WIDTH - 76, 11);
    canvas.setColor(new Color(0, 0, 0, 90));
    canvas.fill(new RoundRectangle2D.Double(-5, -4, 71, 14, 6, 6));
    canvas.setColor(new Color(225, 232, 238));
    canvas.setStroke(new BasicStroke(0.95f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    for (String letter : MARK) {
      for (String stroke : letter.split(" ", -1)) {
        Path2D path = new Path2D.Double();
        path.moveTo(stroke.charAt(0) - '0', stroke.charAt(1) - '0');
        for (int at = 2; at < stroke.length(); at += 2) {
          path.lineTo(stroke.charAt(at) - '0', stroke.charAt(at + 1) - '0');
        }
        canvas.draw(path);
      }
      canvas.translate(7.1, 0);
    }
  }

  private static Path2D slab(double margin, double height) {
    double half = HALF_WIDTH + margin;
    Path2D outline = new Path2D.Double();
    for (double y : new double[] {FRONT - margin, BACK + margin}) {
      double from = y < 0 ? -half : half;
      Point2D start = Camera.project(new Point(from, y, height));
      outline.append(new Line2D.Double(start, Camera.project(new Point(-from, y, height))), true);
    }
    outline.closePath();
    return outline;
  }

  private static Line2D line(double fromX, double fromY, double toX, double toY) {
    return new Line2D.Double(
        Camera.project(new Point(fromX, fromY, 0)), Camera.project(new Point(toX, toY, 0)));
  }

  private static Color tint(Look look, double saturation, double light) {
    return Color.getHSBColor(
        (float) look.boardHue(), (float) saturation, (float) (light * look.brightness()));
  }
}
