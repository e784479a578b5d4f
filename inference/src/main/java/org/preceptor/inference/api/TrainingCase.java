package org.preceptor.inference.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What people recorded about one case.
 *
 * @param id the case's label, for messages and the model's card
 * @param phases the labelled stretches; time outside them is unlabelled and adds no loss
 * @param assessment needed to train reports, and ignored for phases
 */
public record TrainingCase(
    String id, CaseInput input, List<Span> phases, Optional<Assessment> assessment) {
  public TrainingCase {
    phases = List.copyOf(phases);
  }

  /** A stretch of time labelled with a phase's id. */
  public record Span(String phase, long startMicros, long endMicros) {}

  /**
   * The target for a report model.
   *
   * @param scores by item name; an item that was not assessable is absent
   * @param report the reference report, which the model learns to write
   */
  public record Assessment(Map<String, Double> scores, OptionalDouble overall, String report) {
    public Assessment {
      scores = Map.copyOf(scores);
    }
  }
}
