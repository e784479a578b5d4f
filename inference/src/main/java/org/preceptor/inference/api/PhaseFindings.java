package org.preceptor.inference.api;

import java.util.List;
import java.util.Optional;

/**
 * What a phase model made of a case.
 *
 * @param segments in order, and covering all of the case; none for video that is nothing like the
 *     model's procedure
 * @param warnings sentences to show beside them. Each also means that their confidence is void.
 * @param sightings if the model was taught to see any unit
 * @param evidence unless it ran online or gave no timeline
 */
public record PhaseFindings(
    List<PredictedSegment> segments,
    List<String> warnings,
    Optional<Sightings> sightings,
    Optional<PhaseEvidence> evidence) {
  public PhaseFindings {
    segments = List.copyOf(segments);
    warnings = List.copyOf(warnings);
  }

  /** A timeline with nothing behind it. */
  public PhaseFindings(List<PredictedSegment> segments, List<String> warnings) {
    this(segments, warnings, Optional.empty(), Optional.empty());
  }
}
