package org.preceptor.app.drill;

import java.util.List;

/**
 * Everything at one frame.
 *
 * @param rings their centres
 * @param inPlay the index of the ring being moved
 */
record Scene(
    DrillPhase step, Grasper left, Grasper right, List<Peg> pegs, List<Point> rings, int inPlay) {}
