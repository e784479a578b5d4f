package org.preceptor.app.drill;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;

/** Paints a grasper, in a frame whose origin is the tip and whose x runs back along the shaft. */
final class GrasperPainter {
  private static final Color SHADOW = new Color(0, 0, 0, 52);
  private static final Color OUTLINE = new Color(0x1b2026);
  private static final Color DARK_STEEL = new Color(0x66717d);
  private static final Color STEEL = new Color(0xb4bec9);
  private static final Color GLEAM = new Color(0xf7fafd);

  private static final double HINGE = 30;
  private static final double COLLAR = HINGE + 17;
  private static final double WIDEST_GAPE = 0.52;
  private static final Path2D JAW = polygon(3, 0, 3, -6, -9, -7, -27, -4.6, -35, -2.4, -35, 0);
  private static final Path2D JAW_FACE = polygon(0, -1.5, 0, -5, -9, -5.8, -27, -3.6, -34, -1.4);

  private GrasperPainter() {}

  static void shadow(Graphics2D canvas, Side side, Point shadowOfTip) {
    AffineTransform saved = canvas.getTransform();
    double length = aim(canvas, shadowOfTip, port(side, 330));
    canvas.setColor(SHADOW);
    canvas.fill(polygon(-3, 0, HINGE, -6, length, -12, length, 12, HINGE, 6));
    canvas.setTransform(saved);
  }

  static void paint(Graphics2D canvas, Side side, Grasper grasper) {
    AffineTransform saved = canvas.getTransform();
    double length = aim(canvas, grasper.tip(), port(side, 275));
    if (side == Side.LEFT) {
      // Keeps the lit edge uppermost.
      canvas.scale(1, -1);
    }
    jaw(canvas, grasper.opening(), 1);
    jaw(canvas, grasper.opening(), -1);
    band(canvas, COLLAR, length, -1, 1, DARK_STEEL);
    band(canvas, COLLAR, length, -0.86, 0.36, STEEL);
    band(canvas, COLLAR, length, -0.62, -0.26, GLEAM);
    band(canvas, HINGE - 3, COLLAR, -1.08, 1.08, OUTLINE);
    band(canvas, HINGE - 2, COLLAR - 3, -0.9, 0.6, DARK_STEEL);
    band(canvas, HINGE - 2, COLLAR - 3, -0.66, -0.26, STEEL);
    canvas.setColor(GLEAM);
    canvas.fill(new Ellipse2D.Double(HINGE + 1, -1.7, 3.4, 3.4));
    canvas.setTransform(saved);
  }

  /** Where the shaft enters the box, beyond a lower corner of the picture. */
  private static Point2D port(Side side, double y) {
    return new Point2D.Double(Camera.WIDTH / 2.0 + side.outward(320), y);
  }

  /** Moves the origin to the tip and points x at the port, and returns the distance to it. */
  private static double aim(Graphics2D canvas, Point tip, Point2D port) {
    Point2D origin = Camera.project(tip);
    double zoom = Camera.zoom(tip);
    canvas.translate(origin.getX(), origin.getY());
    canvas.rotate(Math.atan2(port.getY() - origin.getY(), port.getX() - origin.getX()));
    canvas.scale(zoom, zoom);
    return origin.distance(port) / zoom;
  }

  private static void jaw(Graphics2D canvas, double opening, int mirror) {
    AffineTransform saved = canvas.getTransform();
    canvas.translate(HINGE, 0);
    canvas.scale(1, mirror);
    canvas.rotate(WIDEST_GAPE * opening);
    canvas.setColor(DARK_STEEL);
    canvas.fill(JAW);
    canvas.setColor(GLEAM);
    canvas.fill(JAW_FACE);
    canvas.setTransform(saved);
  }

  /** A strip along the shaft, between two shares of its radius. It widens towards the camera. */
  private static void band(
      Graphics2D canvas, double from, double to, double upper, double lower, Color colour) {
    double near = 6 + 0.018 * from;
    double far = 6 + 0.018 * to;
    canvas.setColor(colour);
    canvas.fill(polygon(from, upper * near, to, upper * far, to, lower * far, from, lower * near));
  }

  private static Path2D polygon(double... coordinates) {
    Path2D path = new Path2D.Double();
    path.moveTo(coordinates[0], coordinates[1]);
    for (int at = 2; at < coordinates.length; at += 2) {
      path.lineTo(coordinates[at], coordinates[at + 1]);
    }
    path.closePath();
    return path;
  }
}
