package org.preceptor.app.ui.train;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.analyse.PreLabel;
import org.preceptor.app.workflow.models.evaluate.CompareModels;
import org.preceptor.app.workflow.models.evaluate.ModelComparison;
import org.preceptor.inference.api.ModelTask;

/**
 * A procedure's models of one kind, as far as choosing between them goes.
 *
 * @param rival a newer model than the one in use, or else the one that it replaced
 * @param rivalIsNewer which of those the rival is
 * @param comparable whether there is a case on which both can fairly be marked
 * @param needsDownload whether the rival cannot run yet, as a starter that was never used cannot
 */
record ModelRanking(
    SavedModel inUse,
    Optional<SavedModel> rival,
    boolean rivalIsNewer,
    boolean comparable,
    boolean needsDownload,
    PreLabel.Backlog backlog) {
  /** Empty if there is no model yet. */
  static Optional<ModelRanking> read(Desk desk, String procedure, ModelTask kind) {
    Models models = new Models(desk.project());
    return models.current(procedure, kind).map(inUse -> read(desk, models, inUse));
  }

  private static ModelRanking read(Desk desk, Models models, SavedModel inUse) {
    String procedure = inUse.card().validFor().procedure();
    Optional<SavedModel> newer =
        models.list().models().stream()
            .filter(model -> model.kind() == inUse.kind() && !model.starter())
            .filter(model -> model.card().validFor().procedure().equals(procedure))
            .max(Comparator.comparing(ModelRanking::trained).thenComparing(SavedModel::name))
            .filter(latest -> !latest.name().equals(inUse.name()));
    Optional<SavedModel> rival = newer.or(() -> models.previous(procedure, inUse.kind()));
    if (!ModelTask.analysing().contains(inUse.kind())) {
      return new ModelRanking(
          inUse,
          rival,
          newer.isPresent(),
          false,
          false,
          new PreLabel.Backlog(List.of(), List.of(), List.of()));
    }
    PretrainedWeights weights = desk.services().weights();
    CompareModels comparer = new CompareModels(desk.project(), weights);
    return new ModelRanking(
        inUse,
        rival,
        newer.isPresent(),
        rival.filter(other -> !comparer.fairCases(other, inUse).isEmpty()).isPresent(),
        rival.filter(other -> !weights.missing(other.card().needs()).isEmpty()).isPresent(),
        new PreLabel(desk.project(), weights).backlog(inUse));
  }

  /** Whether a comparison is of these two models, whichever of them is now in use. */
  boolean isSubjectOf(ModelComparison comparison) {
    Set<String> names = Set.of(comparison.challenger().name(), comparison.holder().name());
    return names.contains(inUse.name())
        && rival.map(SavedModel::name).filter(names::contains).isPresent();
  }

  private static Instant trained(SavedModel model) {
    return model.card().snapshot().trained();
  }
}
