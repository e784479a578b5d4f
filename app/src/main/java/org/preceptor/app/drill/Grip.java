package org.preceptor.app.drill;

/** What keeps the ring in play where it is. */
sealed interface Grip {
  /** From a ring's centre to the edge by which it is held. */
  double RING_RADIUS = 19;

  /** A grasper has it by the edge on its own side. */
  record Held(Side by) implements Grip {}

  /** It lies on the board, or is falling there. */
  record Loose(Point restingPlace) implements Grip {}

  /** Where a grasper's tip must be to hold a ring. */
  static Point edge(Point ring, Side side) {
    return ring.plus(side.outward(RING_RADIUS), 0, 0);
  }
}
