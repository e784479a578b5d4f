package org.preceptor.app.drill;

import java.util.List;

/**
 * What differs between box trainers, and has nothing to do with who is using one.
 *
 * @param boardHue from 0 to 1 round the colour wheel, as are the rings' hues
 * @param lamp where the light hangs, from -1 at the left to 1 at the right
 */
record Look(double boardHue, double brightness, double lamp, List<Double> ringHues) {
  /** Red, orange, yellow, lime and pink: none can be lost against a green or blue board. */
  private static final List<Double> RING_HUES = List.of(0.995, 0.07, 0.14, 0.24, 0.89);

  static Look draw(Dice dice) {
    return new Look(
        dice.between(0.45, 0.63),
        dice.between(0.44, 0.58),
        dice.between(-1, 1),
        dice.shuffled(RING_HUES));
  }
}
