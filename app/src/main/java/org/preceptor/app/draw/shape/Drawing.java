package org.preceptor.app.draw.shape;

import java.util.List;
import java.util.stream.Stream;

/** Shapes from back to front, on a surface whose size is in pixels. */
public record Drawing(double width, double height, List<Shape> shapes) {
  public Drawing {
    shapes = List.copyOf(shapes);
  }

  /** The same, with the paper's colour behind all of it. */
  public Drawing onPaper(Palette palette) {
    Shape paper = new Shape.Fill(new Box(0, 0, width, height), palette.paper(), 0);
    return new Drawing(width, height, Stream.concat(Stream.of(paper), shapes.stream()).toList());
  }

  public void paintWith(Painter painter) {
    shapes.forEach(shape -> shape.paintWith(painter));
  }
}
