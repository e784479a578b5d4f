package org.preceptor.app.drill;

/**
 * What happened in one drill. Distances are in the units of {@link Point}.
 *
 * @param tremor the working tip's mean distance from its smooth path
 * @param wastedPath travelled beyond the straight way, for each ring
 * @param stoppedShare of the time, spent frozen in mid-move
 * @param knocks pegs bent
 * @param freeHandDistance the free hand's mean distance from where it could help
 */
record Conduct(
    int rings,
    double tremor,
    double wastedPath,
    double stoppedShare,
    int drops,
    int knocks,
    double freeHandDistance) {

  /** How bad a fault was, from 0 for faultless to 1 for what the least skilled typically do. */
  double severity(Fault fault) {
    return switch (fault) {
      case TREMOR -> scaled(tremor, 0.5, 7.8);
      case WANDERING -> scaled(Math.sqrt(wastedPath), 2, 32);
      case HESITATION -> scaled(stoppedShare, 0, 0.31);
      case DROPS -> scaled((double) drops / rings, 0, 1);
      case ROUGHNESS -> scaled((double) knocks / rings, 0, 1.6);
      case IDLE_HAND -> scaled(freeHandDistance, 15, 175);
    };
  }

  private static double scaled(double value, double best, double worst) {
    return Math.max(0, Math.min(1, (value - best) / (worst - best)));
  }
}
