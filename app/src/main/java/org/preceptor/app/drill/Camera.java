package org.preceptor.app.drill;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import org.preceptor.app.video.Size;

/** Looks down on the board from the front. Painters draw on a canvas of 480 by 270 units. */
final class Camera {
  static final Size SIZE = new Size(480, 270);
  static final int WIDTH = 480;
  static final int HEIGHT = 270;

  /** How much a circle on the board is flattened. */
  static final double TILT = 0.64;

  private Camera() {}

  static BufferedImage blankFrame() {
    return new BufferedImage(SIZE.width(), SIZE.height(), BufferedImage.TYPE_INT_RGB);
  }

  static Graphics2D canvas(BufferedImage frame) {
    Graphics2D canvas = frame.createGraphics();
    canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    canvas.scale((double) SIZE.width() / WIDTH, (double) SIZE.height() / HEIGHT);
    return canvas;
  }

  /** How large things at this place appear. */
  static double zoom(Point place) {
    return 1 / (1 + 0.0014 * place.y() - 0.0007 * place.z());
  }

  static Point2D project(Point place) {
    double zoom = zoom(place);
    return new Point2D.Double(
        WIDTH / 2.0 + place.x() * zoom, 158 - (TILT * place.y() + 0.8 * place.z()) * zoom);
  }

  /** A level circle. */
  static Ellipse2D disc(Point centre, double radius) {
    Point2D middle = project(centre);
    double across = radius * zoom(centre);
    return new Ellipse2D.Double(
        middle.getX() - across, middle.getY() - across * TILT, 2 * across, 2 * across * TILT);
  }
}
