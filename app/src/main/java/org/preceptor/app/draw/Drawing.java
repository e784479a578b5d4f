package org.preceptor.app.draw;

import java.util.List;

/** Shapes from back to front, on a surface whose size is in pixels. */
public record Drawing(double width, double height, List<Shape> shapes) {
  public Drawing {
    shapes = List.copyOf(shapes);
  }

  public void paintWith(Painter painter) {
    shapes.forEach(shape -> shape.paintWith(painter));
  }
}
