package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;

/**
 * What the user asked of a training run. {@link TrainModel#plan} decides whatever is absent.
 *
 * @param procedure its id
 * @param release the name of the frozen release whose work and split to use
 * @param overrides settings that differ from the preset's, by name
 * @param features the name of the imported features to learn from, in place of video
 * @param parent the name of the model to fine-tune, or {@link #NO_PARENT}
 * @param folds the rounds of cross-validation; 0 for none
 */
public record TrainingOptions(
    ModelTask kind,
    Optional<String> name,
    Optional<String> procedure,
    Optional<String> release,
    Optional<List<Case>> training,
    Optional<List<Case>> validation,
    Optional<Preset> preset,
    long seed,
    Map<String, String> overrides,
    Optional<String> features,
    Optional<String> parent,
    Optional<Integer> folds) {
  /** The seed of a run that names none. */
  public static final long USUAL_SEED = 1;

  /** In place of a parent's name: start afresh, even where there is a starter. */
  public static final String NO_PARENT = "none";

  public TrainingOptions {
    overrides = Map.copyOf(overrides);
  }

  /** The name of the model that the user asked to start from. */
  Optional<String> namedParent() {
    return parent.filter(model -> !model.strip().equalsIgnoreCase(NO_PARENT));
  }

  /** Encoders pretrained on photographs have nothing to offer a drawn scene. */
  Preset presetFor(Procedure taught) {
    return preset.orElse(taught.synthetic() ? Preset.TINY : Preset.QUICK);
  }

  /** Whether the model will learn units, and learn from labels that have no video. */
  boolean sees(Procedure taught) {
    return kind == ModelTask.PHASES
        && BaseWeights.sees(presetFor(taught), overrides, features.isPresent());
  }

  public TrainingOptions withCases(Optional<List<Case>> taught, Optional<List<Case>> checked) {
    return new TrainingOptions(
        kind, name, procedure, release, taught, checked, preset, seed, overrides, features, parent,
        folds);
  }
}
