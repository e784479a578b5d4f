package org.preceptor.app.drill;

import java.util.Optional;

/**
 * One straight movement of the working hand, while the other goes where it is wanted.
 *
 * @param seconds at an unhurried pace; the simulation fits moves to the task's time
 * @param knock the peg that this move bends, as it is left
 */
record Move(
    Kind kind,
    double seconds,
    Side side,
    Grasper working,
    Grasper other,
    Grip grip,
    Optional<Peg> knock) {

  /** Why the move is made. */
  enum Kind {
    /** Handling the ring or a peg. */
    WORK,
    /** One leg of a stage's journey through open space, where path can be wasted. */
    TRAVEL,
    /** Freezing on the way. */
    STOP,
    /** Letting the ring fall. */
    DROP
  }
}
