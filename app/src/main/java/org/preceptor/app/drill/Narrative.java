package org.preceptor.app.drill;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Says what happened in a drill: a verdict, three pairs of observations, and what to do next. */
final class Narrative {
  private static final double NOTICEABLE = 0.3;
  private static final double MARKED = 0.62;

  private final Conduct conduct;
  private final Dice dice;

  private Narrative(Conduct conduct, Dice dice) {
    this.conduct = conduct;
    this.dice = dice;
  }

  static String of(Conduct conduct, Dice dice) {
    Narrative narrative = new Narrative(conduct, dice);
    return String.join(
        " ",
        dice.pick(Phrases.verdicts(Scoring.overall(conduct))),
        narrative.sentence(Fault.TREMOR, Fault.WANDERING),
        narrative.sentence(Fault.ROUGHNESS, Fault.DROPS),
        narrative.sentence(Fault.IDLE_HAND, Fault.HESITATION),
        narrative.advice());
  }

  private String sentence(Fault first, Fault second) {
    String link = (level(first) == 0) == (level(second) == 0) ? ", and " : ", but ";
    String text = clause(first) + link + clause(second) + ".";
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private String clause(Fault fault) {
    return dice.pick(Phrases.observations(fault).get(level(fault)));
  }

  /** 0 for none, then higher for worse. Events are counted, so that none is ever denied. */
  private int level(Fault fault) {
    double severity = conduct.severity(fault);
    return switch (fault) {
      case DROPS -> Math.min(conduct.drops(), 3);
      case ROUGHNESS -> Math.min(conduct.knocks(), 3);
      case TREMOR, WANDERING, HESITATION, IDLE_HAND ->
          severity < NOTICEABLE ? 0 : severity < MARKED ? 1 : 2;
    };
  }

  private String advice() {
    List<String> choices =
        Arrays.stream(Fault.values())
            .filter(fault -> level(fault) > 0)
            .max(Comparator.comparingDouble(conduct::severity))
            .map(Phrases::advice)
            .orElse(Phrases.PRAISE);
    return dice.pick(choices);
  }
}
