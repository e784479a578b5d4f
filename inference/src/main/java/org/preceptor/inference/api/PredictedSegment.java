package org.preceptor.inference.api;

import java.util.Map;

/**
 * A stretch of one predicted phase, with the attention that HTT-Net paid to each description over
 * it. Each map is in the procedure's order.
 *
 * @param confidence the mean probability of {@code phase} over the stretch, which only a {@link
 *     Calibration} makes fit to show
 * @param phases weights by phase id
 * @param transitions weights by {@link ProcedureText.Transition#name}
 * @param units weights by name, of the units alone that the model was taught to see
 */
public record PredictedSegment(
    String phase,
    long startMicros,
    long endMicros,
    double confidence,
    Map<String, Double> phases,
    Map<String, Double> transitions,
    Map<String, Double> units) {}
