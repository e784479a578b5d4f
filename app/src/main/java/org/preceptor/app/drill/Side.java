package org.preceptor.app.drill;

/** A hand, and its half of the board. */
enum Side {
  LEFT,
  RIGHT;

  /** The x that lies this far from the middle, on this side. */
  double outward(double distance) {
    return this == LEFT ? -distance : distance;
  }

  Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }
}
