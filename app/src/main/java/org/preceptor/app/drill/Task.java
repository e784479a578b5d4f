package org.preceptor.app.drill;

import java.util.ArrayList;
import java.util.List;

/**
 * What a trainee is set: ring {@code i} goes from {@code sources[i]} to {@code targets[i]}. Even
 * the time taken is drawn without regard to skill, so a poor trainee hurries between mishaps and a
 * drill's length gives nothing away.
 */
record Task(double seconds, int rings, List<Point> sources, List<Point> targets) {
  static Task draw(Dice dice) {
    double seconds = dice.between(40.5, 69.5);
    int rings = seconds < 49 ? 2 : seconds < 64 ? 3 : 4;
    return new Task(seconds, rings, pegs(Side.LEFT, dice), pegs(Side.RIGHT, dice));
  }

  /** Two rows of two, staggered so that no peg hides another. */
  private static List<Point> pegs(Side side, Dice dice) {
    double[][] grid = {{76, -28}, {140, -22}, {108, 86}, {178, 92}};
    List<Point> feet = new ArrayList<>();
    for (double[] place : grid) {
      feet.add(
          new Point(
              side.outward(place[0] + dice.between(-6, 6)), place[1] + dice.between(-12, 12), 0));
    }
    return dice.shuffled(feet);
  }
}
