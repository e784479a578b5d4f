package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.preceptor.app.download.DownloadFailedException;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.workflow.models.ModelInputs;
import org.preceptor.app.workflow.models.ModelName;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

/**
 * Teaches a new model from people's work: first a {@link #plan} to show, and then its {@link #run}.
 */
public final class TrainModel {
  private final Project project;
  private final PretrainedWeights weights;
  private final Models models;
  private final TrainingRuns runs;

  public TrainModel(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
    this.models = new Models(project);
    this.runs = new TrainingRuns(project, weights);
  }

  /** Makes the choices that the options leave open. It changes nothing and downloads nothing. */
  public TrainingPlan plan(TrainingOptions asked) {
    Optional<SavedModel> named = asked.namedParent().map(models::require);
    TrainingOptions options = named.map(model -> FineTuning.of(model, asked)).orElse(asked);
    ModelTask kind = options.kind();
    ModelName name = new ModelName(options.name().orElseGet(() -> freeName(kind)));
    models.requireFree(name);
    if (kind == ModelTask.ENCODER && options.features().isPresent()) {
      throw new BadInputException("A video encoder cannot learn from imported features.");
    }
    Optional<String> features = options.features().map(project.features()::require);
    ModelInputs inputs = new ModelInputs(project.features(), features);
    TrainingCases cases =
        project.store().inTransaction(() -> TrainingCases.choose(project, options, inputs));
    // The starter is taken only where it has the run's shape, so it leaves the cases as they are.
    Optional<SavedModel> parent =
        asked.parent().isPresent()
            ? named
            : FineTuning.usualParent(asked, cases.procedure(), models);
    parent.ifPresent(model -> FineTuning.requireFit(model, cases, project.store()));
    Map<String, String> settings =
        parent.map(model -> FineTuning.of(model, asked)).orElse(asked).overrides();
    Preset preset = options.presetFor(cases.procedure());
    Map<String, String> overrides =
        kind == ModelTask.REPORTS
            ? new ReportBaseWeights(models, cases.procedure(), parent)
                .checked(settings, preset, features.isPresent())
            : BaseWeightSettings.checked(kind, settings, preset, features.isPresent());
    return new TrainingPlan(
        name.text(),
        kind,
        preset,
        options.seed(),
        overrides,
        features,
        parent,
        cases.release(),
        cases.procedure(),
        cases.rubric(),
        cases.training(),
        cases.validation(),
        folds(options, preset, parent, cases),
        cases.leftOut(),
        weights.missing(BaseWeights.of(kind, preset, overrides, features.isPresent()).downloads()));
  }

  /**
   * Downloads what the plan needs, trains, and saves the model. If it stops after its first
   * checkpoint, it stays among the {@link TrainingRuns}.
   */
  public SavedModel run(TrainingPlan plan, JobControls controls) {
    return begin(plan, run -> runs.carryOn(run, controls, news -> {}));
  }

  /** Gives the plan to the cluster that the controls name, and does not wait for it. */
  public TrainingRun sendOff(TrainingPlan plan, JobControls controls) {
    return begin(plan, run -> runs.sendOff(run, controls));
  }

  private <T> T begin(TrainingPlan plan, Function<TrainingRun, T> work) {
    TrainingRun run = runs.submit(plan);
    try {
      return work.apply(run);
    } catch (CancellationException | BadInputException | DownloadFailedException e) {
      if (!run.folder().holdsWork()) {
        run.folder().discard();
      }
      throw e;
    }
  }

  private String freeName(ModelTask kind) {
    List<TrainingRun> unfinished = runs.all();
    return models.freeName(
        kind.id(), name -> unfinished.stream().anyMatch(run -> run.isNamed(name)));
  }

  /**
   * Unasked, there is no cross-validation where it would take days, or where the parent already
   * knows the cases.
   */
  private static List<List<Case>> folds(
      TrainingOptions options, Preset preset, Optional<SavedModel> parent, TrainingCases cases) {
    List<Case> taught = cases.markable();
    boolean possible =
        cases.validation().isEmpty()
            && parent.map(SavedModel::starter).orElse(true)
            && (options.kind() == ModelTask.PHASES || options.kind() == ModelTask.REPORTS);
    int count =
        options
            .folds()
            .orElse(possible && preset != Preset.PAPER ? HoldOut.usualFolds(taught.size()) : 0);
    if (count != 0 && !possible) {
      throw new BadInputException(
          "Only a phase or report model with no validation cases, and no parent but a starter, can"
              + " be cross-validated. Choose its cases (--train).");
    }
    if (count != 0 && (count < 2 || count > taught.size())) {
      throw new BadInputException(
          "There can be 0 folds, or from 2 up to the number of cases (%d), but not %d."
              .formatted(taught.size(), count));
    }
    return HoldOut.folds(taught, count, options.seed());
  }
}
