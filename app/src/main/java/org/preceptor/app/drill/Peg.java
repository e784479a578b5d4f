package org.preceptor.app.drill;

/**
 * A post on the board.
 *
 * @param lean how far it has been bent to the right, in radians
 */
record Peg(Point foot, double lean) {
  static final double HEIGHT = 52;

  Point top() {
    return foot.plus(HEIGHT * StrictMath.sin(lean), 0, HEIGHT * StrictMath.cos(lean));
  }
}
