package org.preceptor.inference.train;

/**
 * How long and how fast one stage learns: a linear warm-up, then a cosine down to a floor.
 *
 * @param patience the stage stops early after this many checks in a row that are worse than its
 *     best
 * @param floor the share of the learning rate that is left at the end
 */
public record Schedule(
    int steps, double learningRate, double weightDecay, int patience, int warmUp, double floor) {
  /** Half of a stage's checks, since a few validation cases give a noisy error. */
  static final int USUAL_PATIENCE = 5;

  private static final int MOST_WARM_UP_STEPS = 100;
  private static final double FLOOR = 0.01;

  /** Warms up over a tenth of the steps, or a hundred at most, and ends at a hundredth. */
  public Schedule(int steps, double learningRate, double weightDecay, int patience) {
    this(
        steps,
        learningRate,
        weightDecay,
        patience,
        Math.min(MOST_WARM_UP_STEPS, steps / 10),
        FLOOR);
  }

  /** A default length that grows with the data, between a useful least and a bearable most. */
  public static int stepsFor(int cases, int perCase, int least, int most) {
    return (int) Math.max(least, Math.min(most, (long) cases * perCase));
  }

  /** Plain cosine annealing, with no warm-up. */
  public Schedule annealedTo(double finalRate) {
    return new Schedule(
        steps, learningRate, weightDecay, patience, 0, Math.min(1, finalRate / learningRate));
  }

  /** The learning rate of a step, counted from 0. */
  double rateAt(int step) {
    if (step < warmUp) {
      return learningRate * (step + 1) / warmUp;
    }
    double done = (double) (step - warmUp) / (steps - warmUp);
    return learningRate * (floor + (1 - floor) * (1 + Math.cos(Math.PI * done)) / 2);
  }
}
