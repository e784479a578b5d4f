package org.preceptor.store.domain;

/**
 * A point of a picture, whatever size that is shown at.
 *
 * @param x from 0 at the left edge to 1 at the right
 * @param y from 0 at the top to 1 at the bottom
 */
public record Spot(double x, double y) {
  public Spot {
    if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
      throw new BadInputException(
          "The point %s, %s lies outside the picture, which runs from 0 to 1 each way."
              .formatted(x, y));
    }
  }

  /** The point of the picture that is nearest to one which may lie outside it. */
  public static Spot nearest(double x, double y) {
    return new Spot(Math.max(0, Math.min(1, x)), Math.max(0, Math.min(1, y)));
  }
}
