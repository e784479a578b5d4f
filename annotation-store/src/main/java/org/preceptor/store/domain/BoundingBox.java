package org.preceptor.store.domain;

import java.util.Optional;

/** A part of the picture, from its top left corner, in shares from 0 to 1 of the whole frame. */
public record BoundingBox(double x, double y, double width, double height) {
  /** Millionths, far finer than a pixel, so that a box reads back from a file as it was. */
  private static final double STEPS = 1e6;

  public BoundingBox {
    x = rounded(x);
    y = rounded(y);
    width = rounded(width);
    height = rounded(height);
    if (!fits(x, width) || !fits(y, height)) {
      throw new BadInputException(
          "A box has a width and a height, and lies within 0 to 1 across the frame.");
    }
  }

  /** The part of a rectangle that lies within the frame, which there must be. */
  public static BoundingBox clipped(double x, double y, double width, double height) {
    double left = rounded(Math.max(0, x));
    double top = rounded(Math.max(0, y));
    return new BoundingBox(
        left,
        top,
        Math.min(1 - left, width + Math.min(0, x)),
        Math.min(1 - top, height + Math.min(0, y)));
  }

  /** The part between two corners that lies within the frame, if any does. */
  public static Optional<BoundingBox> between(
      double left, double top, double right, double bottom) {
    double x = rounded(Math.max(0, left));
    double y = rounded(Math.max(0, top));
    double width = rounded(Math.min(1, right) - x);
    double height = rounded(Math.min(1, bottom) - y);
    return fits(x, width) && fits(y, height)
        ? Optional.of(new BoundingBox(x, y, width, height))
        : Optional.empty();
  }

  private static boolean fits(double start, double length) {
    return start >= 0 && length > 0 && rounded(start + length) <= 1;
  }

  /** A share as a box keeps it. */
  public static double rounded(double share) {
    return Math.rint(share * STEPS) / STEPS + 0.0;
  }
}
