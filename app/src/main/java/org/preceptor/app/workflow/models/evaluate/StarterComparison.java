package org.preceptor.app.workflow.models.evaluate;

import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.Plural;

/** Puts a starter of real surgery back in use, if the new model that took its place is worse. */
public final class StarterComparison {
  private final Models models;
  private final CompareModels comparer;
  private final PretrainedWeights weights;

  /** The two models' figures, and which is in use. */
  public record Outcome(ModelComparison comparison, String words) {}

  public StarterComparison(Project project, PretrainedWeights weights) {
    this.models = new Models(project);
    this.comparer = new CompareModels(project, weights);
    this.weights = weights;
  }

  /** Empty unless the two can be compared on cases that neither learnt from, with no download. */
  public Optional<Outcome> run(SavedModel model, JobControls controls) {
    try {
      return models
          .previous(model.card().validFor().procedure(), model.kind())
          .filter(before -> before.starter() && models.isCurrent(model))
          .filter(starter -> !starter.card().validFor().synthetic())
          .filter(starter -> weights.missing(starter.card().needs()).isEmpty())
          .map(starter -> decide(comparer.run(model, starter, controls)));
    } catch (BadInputException | JobFailedException incomparable) {
      return Optional.empty();
    }
  }

  Outcome decide(ModelComparison found) {
    boolean noWorse = found.challengersMean() >= found.holdersMean();
    if (!noWorse) {
      models.use(found.holder().name());
    }
    return new Outcome(
        found,
        "On %s, %s had the right phase %s of the time and %s %s, so %s."
            .formatted(
                Plural.of(found.rows().size(), "held-out case"),
                found.challenger().name(),
                found.words(found.challengersMean()),
                found.holder().name(),
                found.words(found.holdersMean()),
                noWorse ? "the new model is now in use" : "the starter stays in use"));
  }
}
