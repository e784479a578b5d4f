package org.preceptor.app.drill;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** How prone a trainee is to each fault. Hidden: it shows only through what the hands do. */
final class Habits {
  /** Lets a trainee be steady but hesitant, so that no one fault gives the others away. */
  private static final double SPREAD = 0.13;

  private final Map<Fault, Double> proneness = new EnumMap<>(Fault.class);

  /** Skill runs from 0 for a novice to 1 for an expert. */
  Habits(double skill, Dice dice) {
    for (Fault fault : Fault.values()) {
      proneness.put(fault, Math.max(0, Math.min(1, dice.around(1 - skill, SPREAD))));
    }
  }

  /** From 0 for never to 1 for at every chance. */
  double toward(Fault fault) {
    return Objects.requireNonNull(proneness.get(fault));
  }
}
