package org.preceptor.store.domain.timeline;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * How much HTT-Net drew on each description over one stretch of the case.
 *
 * @param phases weights by {@link Phase#id}
 * @param transitions weights by {@link Transition#name}
 * @param units weights by {@link Unit#name}
 */
public record Attention(
    TimeRange range,
    Map<String, Double> phases,
    Map<String, Double> transitions,
    Map<String, Double> units) {
  public Attention {
    phases = checked(phases);
    transitions = checked(transitions);
    units = checked(units);
  }

  /** Without the weights of any other units. */
  public Attention withOnly(Set<String> unitNames) {
    Map<String, Double> kept = new LinkedHashMap<>(units);
    kept.keySet().retainAll(unitNames);
    return new Attention(range, phases, transitions, kept);
  }

  private static Map<String, Double> checked(Map<String, Double> weights) {
    if (!weights.values().stream().allMatch(weight -> Double.isFinite(weight) && weight >= 0)) {
      throw new IllegalArgumentException("Attention weights are finite and not negative");
    }
    return Collections.unmodifiableMap(new LinkedHashMap<>(weights));
  }
}
