package org.preceptor.inference.higata;

import java.util.Map;

/**
 * What a model's {@code checks.json} holds: what was learnt about how far to trust it.
 *
 * @param trusted whether it learnt from enough cases, and beat the controls on validation
 * @param margins the half-width of each score's interval, by its place in the {@link ScoreVector}
 */
record Checks(boolean trusted, Map<Integer, Double> margins) {
  /** For a model that has never been checked. */
  static final Checks NONE = new Checks(false, Map.of());
}
