package org.preceptor.app.workflow.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.store.domain.Case;

/**
 * What to analyse, and with what.
 *
 * @param cases absent for every case that there is video and a model for
 * @param models the names of the only models to run; empty for each procedure's current ones
 */
public record AnalysisRequest(Optional<List<Case>> cases, Map<ModelKind, String> models) {
  public AnalysisRequest {
    cases = cases.map(List::copyOf);
    models = Map.copyOf(models);
  }

  /** These cases, with their current models. */
  public static AnalysisRequest of(List<Case> cases) {
    return new AnalysisRequest(Optional.of(cases), Map.of());
  }
}
