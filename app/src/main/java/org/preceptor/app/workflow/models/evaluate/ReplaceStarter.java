package org.preceptor.app.workflow.models.evaluate;

import java.util.Objects;
import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.JobFailedException;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.text.Plural;

/** Lets a newly trained model take over from the starter, if it is no worse on the same cases. */
public final class ReplaceStarter {
  private final Models models;
  private final CompareModels comparer;
  private final PretrainedWeights weights;

  /**
   * What came of it.
   *
   * @param comparison absent if the two could not be compared
   * @param words which model is in use, and why
   */
  public record Outcome(Optional<ModelComparison> comparison, String words) {}

  public ReplaceStarter(Project project, PretrainedWeights weights) {
    this.models = new Models(project);
    this.comparer = new CompareModels(project, weights);
    this.weights = weights;
  }

  /** Empty if no starter stands in the model's way. It downloads nothing. */
  public Optional<Outcome> run(SavedModel model, JobControls controls) {
    return models.starterToBeat(model).map(starter -> run(model, starter, controls));
  }

  private Outcome run(SavedModel model, SavedModel starter, JobControls controls) {
    if (!weights.missing(starter.card().needs()).isEmpty()) {
      return uncompared(starter, "Comparing it with %s needs a download.".formatted(model.name()));
    }
    try {
      return decide(comparer.run(model, starter, controls));
    } catch (BadInputException | JobFailedException e) {
      return uncompared(starter, Objects.toString(e.getMessage()));
    }
  }

  Outcome decide(ModelComparison found) {
    boolean noWorse = found.challengersMean() >= found.holdersMean();
    if (noWorse) {
      models.use(found.challenger().name());
    }
    return new Outcome(
        Optional.of(found),
        "On %s, %s had the right phase %s of the time and %s %s, so %s."
            .formatted(
                Plural.of(found.rows().size(), "held-out case"),
                found.challenger().name(),
                found.words(found.challengersMean()),
                found.holder().name(),
                found.words(found.holdersMean()),
                noWorse ? "the new model is now in use" : "the starter stays in use"));
  }

  private static Outcome uncompared(SavedModel starter, String why) {
    return new Outcome(Optional.empty(), "%s stays in use. %s".formatted(starter.name(), why));
  }
}
