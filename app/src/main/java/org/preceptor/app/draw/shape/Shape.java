package org.preceptor.app.draw.shape;

import java.util.List;

/** One mark on a {@link Drawing}. */
public sealed interface Shape {
  void paintWith(Painter painter);

  /** The same, so many times as large and as far from the top left corner. */
  Shape scaled(double factor);

  /** A filled rectangle, with corners rounded by {@code radius}. */
  record Fill(Box box, Colour colour, double radius) implements Shape {
    @Override
    public void paintWith(Painter painter) {
      painter.fill(this);
    }

    @Override
    public Shape scaled(double factor) {
      return new Fill(box.scaled(factor), colour, radius * factor);
    }
  }

  /** One line of text, which starts at {@code x} and stands on {@code baseline}. */
  record Text(String text, double x, double baseline, Lettering lettering) implements Shape {
    @Override
    public void paintWith(Painter painter) {
      painter.text(this);
    }

    @Override
    public Shape scaled(double factor) {
      return new Text(
          text,
          x * factor,
          baseline * factor,
          new Lettering(lettering.size() * factor, lettering.bold(), lettering.colour()));
    }
  }

  /** A line through points, with round ends and joins. */
  record Line(List<Vertex> points, double width, Colour colour) implements Shape {
    @Override
    public void paintWith(Painter painter) {
      painter.line(this);
    }

    @Override
    public Shape scaled(double factor) {
      return new Line(Vertex.scaled(points, factor), width * factor, colour);
    }
  }

  /** A filled polygon. Where its outline runs round the other way, it has a hole. */
  record Patch(List<Vertex> outline, Colour colour) implements Shape {
    @Override
    public void paintWith(Painter painter) {
      painter.patch(this);
    }

    @Override
    public Shape scaled(double factor) {
      return new Patch(Vertex.scaled(outline, factor), colour);
    }
  }
}
