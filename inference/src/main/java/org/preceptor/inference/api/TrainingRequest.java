package org.preceptor.inference.api;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Everything that a training run depends on.
 *
 * @param overrides settings that differ from the preset's, by name; an unknown name or a value out
 *     of range is refused before any work is done
 * @param features the name of the imported features that the cases are given as, if not as video
 * @param validation cases that choose the best weights and give the card's figures; with none, the
 *     last weights are kept and the card says that the model is unchecked
 * @param parent a model of the same kind and shape, whose weights the run starts from
 */
public record TrainingRequest(
    String name,
    ModelTask kind,
    Preset preset,
    Map<String, String> overrides,
    Optional<String> features,
    long seed,
    ModelCard.Scope validFor,
    ProcedureText procedure,
    RatingScale scale,
    List<TrainingCase> training,
    List<TrainingCase> validation,
    Optional<Parent> parent) {
  /** An earlier model to fine-tune. */
  public record Parent(String name, Path folder) {}

  public TrainingRequest {
    overrides = Map.copyOf(overrides);
    training = List.copyOf(training);
    validation = List.copyOf(validation);
  }
}
