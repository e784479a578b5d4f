package org.preceptor.app.drill;

/**
 * A place in the box, measured from the middle of the board in units of about 0.3 mm.
 *
 * @param x to the right
 * @param y away from the camera
 * @param z up from the board
 */
record Point(double x, double y, double z) {
  Point plus(double right, double away, double up) {
    return new Point(x + right, y + away, z + up);
  }

  Point atHeight(double height) {
    return new Point(x, y, height);
  }

  /** The point this share of the way to another; a share above 1 overshoots it. */
  Point towards(Point other, double share) {
    return plus((other.x - x) * share, (other.y - y) * share, (other.z - z) * share);
  }

  double distanceTo(Point other) {
    double right = other.x - x;
    double away = other.y - y;
    double up = other.z - z;
    return Math.sqrt(right * right + away * away + up * up);
  }
}
