package org.preceptor.app.draw.shape;

/** A rectangle in pixels, from its top left corner. A negative size becomes zero. */
public record Box(double x, double y, double width, double height) {
  public Box {
    width = Math.max(0, width);
    height = Math.max(0, height);
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
  }

  public Box scaled(double factor) {
    return new Box(x * factor, y * factor, width * factor, height * factor);
  }

  /** Its left part, as of a bar that is so full. */
  public Box leftShare(double share) {
    return new Box(x, y, width * share, height);
  }

  public Shape filled(Colour colour) {
    return new Shape.Fill(this, colour, 0);
  }

  public double middleY() {
    return y + height / 2;
  }
}
