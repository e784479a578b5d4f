package org.preceptor.app.workflow.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.Hindsight;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.store.domain.Case;

/**
 * What to analyse, and with what.
 *
 * @param cases absent for every case that there is a model for, and the video or features that it
 *     takes
 * @param models the names of the only models to run; empty for each procedure's current ones
 * @param hindsight whether phase models may see a frame's future
 */
public record AnalysisRequest(
    Optional<List<Case>> cases, Map<ModelKind, String> models, Hindsight hindsight) {
  public AnalysisRequest {
    cases = cases.map(List::copyOf);
    models = Map.copyOf(models);
  }

  /** A request in which phase models see each case whole. */
  public AnalysisRequest(Optional<List<Case>> cases, Map<ModelKind, String> models) {
    this(cases, models, Hindsight.ALLOWED);
  }

  /** These cases, with their current models. */
  public static AnalysisRequest of(List<Case> cases) {
    return new AnalysisRequest(Optional.of(cases), Map.of());
  }
}
