package org.preceptor.app.drill;

/** The fixed places that each hand works from. */
final class Stations {
  private Stations() {}

  /** Where a free hand waits to help: at the front, near the middle. */
  static Point ready(Side side) {
    return new Point(side.outward(42), -92, 26);
  }

  /** Where a neglected hand ends up, out of view. */
  static Point parked(Side side) {
    return new Point(side.outward(215), -128, 22);
  }

  /** Keeps a straying hand in view, off the board, and on its own side. */
  static Point within(Side side, Point place) {
    double outward = Math.max(30, Math.min(190, side.outward(place.x())));
    return new Point(side.outward(outward), place.y(), Math.max(22, Math.min(140, place.z())));
  }
}
