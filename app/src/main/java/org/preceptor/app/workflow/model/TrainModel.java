package org.preceptor.app.workflow.model;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Foundations;
import org.preceptor.inference.api.ModelKind;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Procedure;

/**
 * Teaches a new model from people's work: first a {@link #plan} to show, and then its {@link #run}.
 */
public final class TrainModel {
  private final Project project;
  private final PretrainedWeights weights;
  private final Models models;

  /**
   * A model that has been trained and saved.
   *
   * @param current whether it is the one that now analyses its procedure's cases
   */
  public record Trained(SavedModel model, boolean current) {}

  public TrainModel(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
    this.models = new Models(project);
  }

  /** Makes the choices that the options leave open. It changes nothing and downloads nothing. */
  public TrainingPlan plan(TrainingOptions options) {
    ModelKind kind = options.kind();
    ModelName name = new ModelName(options.name().orElseGet(() -> models.freeName(kind.id())));
    models.requireFree(name);
    if (kind != ModelKind.PHASES && options.features().isPresent()) {
      throw new BadInputException("Only a phase model can learn from imported features.");
    }
    Optional<String> features = options.features().map(project.features()::require);
    ModelInputs inputs = new ModelInputs(project.features(), features);
    TrainingCases cases =
        project.store().inTransaction(() -> TrainingCases.choose(project, options, inputs));
    Preset preset = options.preset().orElseGet(() -> usualPreset(kind, cases.procedure()));
    if (!kind.presets().contains(preset)) {
      throw new BadInputException(
          "A %s cannot be trained with the preset %s. Choose %s."
              .formatted(
                  Advice.noun(kind),
                  preset.id(),
                  kind.presets().stream().map(Preset::id).collect(joining(" or "))));
    }
    Map<String, String> overrides =
        FoundationSettings.checked(options.overrides(), preset, features.isPresent());
    return new TrainingPlan(
        name.text(),
        kind,
        preset,
        options.seed(),
        overrides,
        features,
        cases.procedure(),
        cases.rubric(),
        cases.training(),
        cases.validation(),
        cases.leftOut(),
        weights.missing(Foundations.of(preset, overrides, features.isPresent()).downloads()));
  }

  /** Downloads what the plan needs, trains, and saves the model. Anything less saves nothing. */
  public Trained run(TrainingPlan plan, Controls controls) {
    if (plan.obstacle().isPresent()) {
      throw new BadInputException(plan.obstacle().get());
    }
    List<SavedModel> saved = new ArrayList<>();
    new ProjectJobs(project, weights)
        .run(
            Snapshot.of(plan, project.features()),
            Foundations.of(plan.preset(), plan.overrides(), plan.features().isPresent())
                .downloads(),
            controls,
            new JobRunner.Observer() {
              @Override
              public void collect(Path result) throws IOException {
                saved.add(models.adopt(result, plan.name()));
              }
            });
    return new Trained(saved.get(0), models.isCurrent(saved.get(0)));
  }

  /** Encoders pretrained on photographs have nothing to offer a drawn scene. */
  private static Preset usualPreset(ModelKind kind, Procedure procedure) {
    return procedure.synthetic() ? Preset.TINY : kind.presets().get(0);
  }
}
