package org.preceptor.inference.metrics;

/** Which phases the relaxed protocols accept at the two ends of a true one. */
public enum Neighbours {
  /** Those numbered next to it, as in the script that came with Cholec80's seven phases. */
  CHOLEC80,
  /** Those that come before and after it in the truth. */
  ADJACENT;

  private static final int GALLBLADDER_DISSECTION = 3;
  private static final int CLEANING_COAGULATION = 5;

  /** Whether a prediction at the start of a stint is only late in leaving an earlier phase. */
  boolean isLate(int predicted, PhaseInterval stint, int[] truth) {
    if (this == ADJACENT) {
      return stint.start() > 0 && predicted == truth[stint.start() - 1];
    }
    int behind = stint.phase() - predicted;
    return behind == 1 || (behind == 2 && stint.phase() >= CLEANING_COAGULATION);
  }

  /** Whether a prediction at the end of a stint is only early in reaching a later phase. */
  boolean isEarly(int predicted, PhaseInterval stint, int[] truth) {
    if (this == ADJACENT) {
      return stint.end() < truth.length && predicted == truth[stint.end()];
    }
    int ahead = predicted - stint.phase();
    return ahead == 1 || (ahead == 2 && stint.phase() >= GALLBLADDER_DISSECTION);
  }
}
