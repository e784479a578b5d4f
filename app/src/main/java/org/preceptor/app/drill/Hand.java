package org.preceptor.app.drill;

/** A hand that follows its owner's intention smoothly, and trembles around it. */
final class Hand {
  private static final double JAW_RESPONSE = 0.55;

  /** The amplitude of each of two waves, for the steadiest and the shakiest hand. */
  private static final double LEAST_TREMOR = 0.2;

  private static final double MOST_TREMOR = 6.5;

  private final double amplitude;
  private final Shake sideways;
  private final Shake vertical;
  private Grasper steady;

  /** Two waves, neither near 4 a second, which pictures taken at that rate would not show. */
  private record Shake(double slowHertz, double fastHertz, double phase) {
    Shake(Dice dice) {
      this(dice.between(1.7, 2.6), dice.between(5.2, 6.3), dice.between(0, 2 * Math.PI));
    }

    double at(double seconds) {
      double turn = 2 * Math.PI * seconds;
      return StrictMath.sin(slowHertz * turn + phase) + StrictMath.sin(fastHertz * turn - phase);
    }
  }

  Hand(Grasper start, Habits habits, Dice dice) {
    steady = start;
    amplitude = LEAST_TREMOR + (MOST_TREMOR - LEAST_TREMOR) * habits.toward(Fault.TREMOR);
    sideways = new Shake(dice);
    vertical = new Shake(dice);
  }

  /** Closes a share of the gap to the intended pose; called once a frame. */
  void follow(Grasper intended, double response) {
    steady =
        new Grasper(
            steady.tip().towards(intended.tip(), response),
            steady.opening() + (intended.opening() - steady.opening()) * JAW_RESPONSE);
  }

  /** Where the tip would be without tremor. */
  Point steadyTip() {
    return steady.tip();
  }

  Grasper pose(double seconds) {
    Point tip =
        steady.tip().plus(amplitude * sideways.at(seconds), 0, amplitude * vertical.at(seconds));
    return steady.at(tip.atHeight(Math.max(0, tip.z())));
  }
}
