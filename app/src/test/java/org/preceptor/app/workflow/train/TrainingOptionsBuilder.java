package org.preceptor.app.workflow.train;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.domain.Case;

/** Training options that leave open every choice that a test does not make. It is immutable. */
public record TrainingOptionsBuilder(
    ModelTask kind,
    Optional<String> release,
    Optional<List<Case>> training,
    Optional<List<Case>> validation,
    Optional<Preset> preset,
    Map<String, String> overrides,
    Optional<String> parent) {
  public static TrainingOptionsBuilder of(ModelTask kind) {
    return new TrainingOptionsBuilder(
        kind,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Map.of(),
        Optional.empty());
  }

  public TrainingOptionsBuilder withRelease(String frozen) {
    return new TrainingOptionsBuilder(
        kind, Optional.of(frozen), training, validation, preset, overrides, parent);
  }

  public TrainingOptionsBuilder withPreset(Preset chosen) {
    return new TrainingOptionsBuilder(
        kind, release, training, validation, Optional.of(chosen), overrides, parent);
  }

  public TrainingOptionsBuilder withOverrides(Map<String, String> settings) {
    return new TrainingOptionsBuilder(
        kind, release, training, validation, preset, settings, parent);
  }

  public TrainingOptionsBuilder withParent(String model) {
    return new TrainingOptionsBuilder(
        kind, release, training, validation, preset, overrides, Optional.of(model));
  }

  public TrainingOptionsBuilder withCases(
      Optional<List<Case>> taught, Optional<List<Case>> checked) {
    return new TrainingOptionsBuilder(kind, release, taught, checked, preset, overrides, parent);
  }

  public TrainingOptions build() {
    return new TrainingOptions(
        kind,
        Optional.empty(),
        Optional.empty(),
        release,
        training,
        validation,
        preset,
        TrainingOptions.USUAL_SEED,
        overrides,
        Optional.empty(),
        parent,
        Optional.empty());
  }
}
