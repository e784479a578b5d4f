package org.preceptor.app.workflow.models.analyse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

/**
 * What to analyse, and with what.
 *
 * @param cases absent for every case that there is a model for, and the video or features that it
 *     takes
 * @param models the names of the only models to run; empty for each procedure's current ones
 * @param hindsight whether phase models may see a frame's future
 * @param wording settings of how report models write, such as the prompt, where they differ from
 *     the models' own
 * @param guide the rater whose phases the timelines take as fixed
 */
public record AnalysisRequest(
    Optional<List<Case>> cases,
    Map<ModelTask, String> models,
    Causality hindsight,
    Map<String, String> wording,
    Optional<Author.Person> guide) {
  public AnalysisRequest {
    if (guide.isPresent() && hindsight == Causality.NONE) {
      throw new BadInputException("An online run cannot be guided. Leave out one of the two.");
    }
    cases = cases.map(List::copyOf);
    models = Map.copyOf(models);
    wording = Map.copyOf(wording);
  }

  /** A request in which phase models see each case whole, and that nobody guides. */
  public AnalysisRequest(Optional<List<Case>> cases, Map<ModelTask, String> models) {
    this(cases, models, Causality.ALLOWED, Map.of(), Optional.empty());
  }

  /** These cases, with their current models. */
  public static AnalysisRequest of(List<Case> cases) {
    return new AnalysisRequest(Optional.of(cases), Map.of());
  }
}
