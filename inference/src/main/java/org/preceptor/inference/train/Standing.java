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
record Standing(
    int step, Optional<Double> lowestError, int setbacks, int pieces, boolean finished) {
  static final Standing START = new Standing(0, Optional.empty(), 0, 1, false);

  Standing stepped() {
    return new Standing(step + 1, lowestError, setbacks, pieces, finished);
  }

  /** A tie counts as an improvement, as the later weights have learnt more. */
  Standing checked(double error) {
    return Double.isFinite(error) && error <= lowestError.orElse(error)
        ? new Standing(step, Optional.of(error), 0, pieces, finished)
        : new Standing(step, lowestError, setbacks + 1, pieces, finished);
  }

  Standing halved() {
    return new Standing(step, lowestError, setbacks, 2 * pieces, finished);
  }

  Standing over() {
    return new Standing(step, lowestError, setbacks, pieces, true);
  }
}
