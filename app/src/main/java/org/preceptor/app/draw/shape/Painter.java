package org.preceptor.app.draw.shape;

/** Puts shapes on one kind of surface. A painter decides nothing about layout. */
public interface Painter {
  void fill(Shape.Fill fill);

  void text(Shape.Text text);

  void line(Shape.Line line);

  void patch(Shape.Patch patch);
}
