package org.preceptor.app.drill;

/**
 * An instrument's pose.
 *
 * @param opening of its jaws, from 0 for shut to 1
 */
record Grasper(Point tip, double opening) {
  static Grasper open(Point tip) {
    return new Grasper(tip, 1);
  }

  static Grasper shut(Point tip) {
    return new Grasper(tip, 0);
  }

  Grasper at(Point place) {
    return new Grasper(place, opening);
  }
}
