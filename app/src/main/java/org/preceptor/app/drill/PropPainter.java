package org.preceptor.app.drill;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;

/**
 * Paints pegs and rings. Roundness comes from layered strokes, which are cheaper than gradients.
 */
final class PropPainter {
  private static final Color SHADOW = new Color(0, 0, 0, 62);
  private static final Color SOCKET = new Color(0, 0, 0, 80);
  private static final Color PEG_DARK = new Color(0x8c7f68);
  private static final Color PEG_BODY = new Color(0xd9cdb2);
  private static final Color PEG_LIGHT = new Color(0xfbf5e4);
  private static final double RING_THICKNESS = 11;

  /** The part of a ring that passes behind a peg, or in front of it. */
  enum Half {
    FAR,
    NEAR
  }

  private final Look look;

  PropPainter(Look look) {
    this.look = look;
  }

  /** Where the lamp throws a point's shadow. */
  Point shadowOf(Point place) {
    return place.plus(-0.3 * look.lamp() * place.z(), -0.12 * place.z(), -place.z());
  }

  void pegShadow(Graphics2D canvas, Peg peg) {
    stroke(canvas, line(peg.foot(), shadowOf(peg.top()).plus(0, -14, 0)), 11, SHADOW);
    canvas.setColor(SOCKET);
    canvas.fill(Camera.disc(peg.foot(), 10.5));
  }

  void peg(Graphics2D canvas, Peg peg) {
    double zoom = Camera.zoom(peg.foot());
    Point foot = peg.foot().plus(0, 0, 3);
    double lit = look.lamp() < 0 ? -1 : 1;
    stroke(canvas, line(foot, peg.top()), 12 * zoom, PEG_DARK);
    stroke(canvas, line(foot.plus(lit, 0, 1), peg.top().plus(lit, 0, 1)), 8.6 * zoom, PEG_BODY);
    Line2D gleam = line(foot.plus(2 * lit, 0, 3), peg.top().plus(2 * lit, 0, 2));
    stroke(canvas, gleam, 3 * zoom, PEG_LIGHT);
  }

  void ringShadow(Graphics2D canvas, Point centre) {
    Shape outline = Camera.disc(shadowOf(centre).plus(0, -4, 0), Grip.RING_RADIUS);
    stroke(canvas, outline, RING_THICKNESS, SHADOW);
  }

  void ring(Graphics2D canvas, int index, Point centre, Half half) {
    float hue = look.ringHues().get(index).floatValue();
    double width = RING_THICKNESS * Camera.zoom(centre);
    // The halves overlap a little, or a seam would show where they meet.
    double start = half == Half.FAR ? -4 : 176;
    arc(canvas, centre.plus(0, 0, 3), start, 188, width, Color.getHSBColor(hue, 0.95f, 0.62f));
    arc(canvas, centre.plus(0, 0, 5), start, 188, 0.7 * width, Color.getHSBColor(hue, 0.86f, 1));
    Color gleam = Color.getHSBColor(hue, 0.36f, 1);
    arc(canvas, centre.plus(0, 0, 7), start + 50, 84, 0.18 * width, gleam);
  }

  private static void arc(
      Graphics2D canvas, Point centre, double start, double extent, double width, Color colour) {
    canvas.setColor(colour);
    canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
    canvas.draw(
        new Arc2D.Double(
            Camera.disc(centre, Grip.RING_RADIUS).getBounds2D(), start, extent, Arc2D.OPEN));
  }

  private static Line2D line(Point from, Point to) {
    return new Line2D.Double(Camera.project(from), Camera.project(to));
  }

  private static void stroke(Graphics2D canvas, Shape shape, double width, Color colour) {
    canvas.setColor(colour);
    canvas.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    canvas.draw(shape);
  }
}
