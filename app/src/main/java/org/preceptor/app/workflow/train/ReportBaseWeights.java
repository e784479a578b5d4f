package org.preceptor.app.workflow.train;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;

/**
 * Settles a new report model's clip encoder and language model, which must be right before a
 * download.
 *
 * @param parent the model that it is fine-tuned from
 */
record ReportBaseWeights(Models models, Procedure procedure, Optional<SavedModel> parent) {
  /** The same settings, with the project's models and the user's folders as absolute paths. */
  Map<String, String> checked(Map<String, String> overrides, Preset preset, boolean imported) {
    Map<String, String> checked = new HashMap<>(overrides);
    if (!imported) {
      encoder(overrides, preset)
          .ifPresent(model -> checked.put(BaseWeights.CLIPS, model.folder().toString()));
    }
    parent
        .filter(model -> keeps(model, overrides, BaseWeights.LANGUAGE))
        .flatMap(model -> LocalLanguage.of(model.folder()))
        .ifPresent(folder -> checked.put(BaseWeights.LANGUAGE, folder.toString()));
    BaseWeights chosen = BaseWeights.ofReports(preset, checked, imported);
    if (chosen.frames().orElse(null) instanceof BaseWeights.Local local) {
      checked.put(BaseWeights.CLIPS, local.path().toString());
    } else if (chosen.frames().orElse(null) instanceof BaseWeights.Seeing seeing) {
      checked.put(BaseWeights.CLIPS, seeing.path().toString());
    }
    if (chosen.text().orElse(null) instanceof BaseWeights.Local local) {
      checked.put(BaseWeights.LANGUAGE, local.path().toString());
    }
    return Map.copyOf(checked);
  }

  /** The project's model that is to give the clip features, if any is. */
  private Optional<SavedModel> encoder(Map<String, String> overrides, Preset preset) {
    String named = overrides.get(BaseWeights.CLIPS);
    if (named == null) {
      return preset == Preset.TINY
          ? Optional.empty()
          : models
              .current(procedure.id(), ModelTask.ENCODER)
              .or(
                  () ->
                      models.current(procedure.id(), ModelTask.REPORTS).filter(SavedModel::starter))
              .or(
                  () ->
                      models
                          .current(procedure.id(), ModelTask.PHASES)
                          .filter(model -> preset == Preset.QUICK && model.sees()));
    }
    if (Arrays.stream(Pretrained.values())
        .anyMatch(each -> each.repository().equalsIgnoreCase(named.strip()))) {
      return Optional.empty();
    }
    return parent
        .filter(model -> keeps(model, overrides, BaseWeights.CLIPS))
        .or(
            () ->
                models.list().models().stream()
                    .filter(model -> Names.key(model.name()).equals(Names.key(named)))
                    .findFirst());
  }

  /** A card names a folder without saying where it is, so the parent itself must be asked. */
  private static boolean keeps(SavedModel parent, Map<String, String> overrides, String setting) {
    return Objects.equals(overrides.get(setting), parent.card().settings().get(setting));
  }
}
