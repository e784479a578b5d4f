package org.preceptor.inference.train;

import java.util.Optional;

/**
 * How far a stage has come.
 *
 * @param step the steps taken
 * @param lowestError on validation; absent before the first check, or with no cases to check on
 * @param setbacks the checks since that one
 * @param pieces how many each step is worked in
 */
record StageProgress(
    int step, Optional<Double> lowestError, int setbacks, int pieces, boolean finished) {
  static final StageProgress START = new StageProgress(0, Optional.empty(), 0, 1, false);

  StageProgress stepped() {
    return new StageProgress(step + 1, lowestError, setbacks, pieces, finished);
  }

  /** A tie counts as an improvement, as the later weights have learnt more. */
  StageProgress checked(double error) {
    return Double.isFinite(error) && error <= lowestError.orElse(error)
        ? new StageProgress(step, Optional.of(error), 0, pieces, finished)
        : new StageProgress(step, lowestError, setbacks + 1, pieces, finished);
  }

  StageProgress halved() {
    return new StageProgress(step, lowestError, setbacks, 2 * pieces, finished);
  }

  StageProgress over() {
    return new StageProgress(step, lowestError, setbacks, pieces, true);
  }
}
