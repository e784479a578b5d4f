package org.preceptor.inference.api;

import java.util.List;

/**
 * What a phase model made of a case.
 *
 * @param segments in order, and covering all of the case
 * @param warnings sentences to show beside them
 */
public record PhaseFindings(List<PredictedSegment> segments, List<String> warnings) {
  public PhaseFindings {
    segments = List.copyOf(segments);
    warnings = List.copyOf(warnings);
  }
}
