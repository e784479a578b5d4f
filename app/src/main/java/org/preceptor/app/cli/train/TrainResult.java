package org.preceptor.app.cli.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.jobs.ModelReadiness;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;

/** What {@code train} prints once there is a model. */
record TrainResult(
    String model,
    ModelTask kind,
    Preset preset,
    boolean current,
    Path folder,
    List<String> training,
    List<String> validation,
    Map<String, Double> metrics,
    List<String> cautions,
    String verdict,
    long steps,
    long resumedFromStep) {
  /** {@code alreadyDone} is for a model that an earlier command finished. */
  static TrainResult of(SavedModel trained, boolean current, boolean alreadyDone) {
    ModelCard card = trained.card();
    Optional<RunRecord> record = RunRecord.in(trained.folder());
    return new TrainResult(
        trained.name(),
        card.kind(),
        card.preset(),
        current,
        trained.folder(),
        card.snapshot().training(),
        card.snapshot().validation(),
        card.metrics(),
        card.cautions(),
        ModelReadiness.of(card).grade().id(),
        record.map(RunRecord::steps).orElse(0L),
        record.map(each -> alreadyDone ? each.steps() : each.resumedFromStep()).orElse(0L));
  }

  String describe(ModelCard card, Path project) {
    List<String> lines = new ArrayList<>();
    lines.add("Saved %s in %s.".formatted(model, folder));
    if (!metrics.isEmpty()) {
      lines.add(
          validation.isEmpty()
              ? "Measured by cross-validation:"
              : "Measured on the validation cases (%d):".formatted(validation.size()));
      metrics.forEach(
          (what, value) -> lines.add(String.format(Locale.ROOT, "  %s: %.2f", what, value)));
    }
    lines.addAll(cautions);
    ModelReadiness judged = ModelReadiness.of(card);
    if (judged.grade() != ModelReadiness.Grade.UNKNOWN) {
      lines.add(judged.words());
    }
    if (current) {
      lines.add("It is now the current one for %s cases.".formatted(card.validFor().procedure()));
    } else {
      String which = "\"%s\" \"%s\"".formatted(project, model);
      lines.add("Another model is current. To compare them: preceptor models compare " + which);
      lines.add("To switch: preceptor models use " + which);
    }
    return String.join("\n", lines);
  }
}
