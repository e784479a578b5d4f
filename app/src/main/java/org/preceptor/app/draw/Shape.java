package org.preceptor.app.draw;

/** One mark on a {@link Drawing}. */
public sealed interface Shape {
  void paintWith(Painter painter);

  /** A filled rectangle, with corners rounded by {@code radius}. */
  record Fill(Box box, Colour colour, double radius) implements Shape {
    @Override
    public void paintWith(Painter painter) {
      painter.fill(this);
    }
  }

  /** One line of text, which starts at {@code x} and stands on {@code baseline}. */
  record Text(String text, double x, double baseline, Lettering lettering) implements Shape {
    @Override
    public void paintWith(Painter painter) {
      painter.text(this);
    }
  }
}
