package org.preceptor.app.workflow.train;

import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.domain.BadInputException;

/** Checks the settings that choose pretrained weights, which must be right before a download. */
final class BaseWeightSettings {
  private BaseWeightSettings() {}

  /** The same settings, with any folder made absolute for the job's sake. */
  static Map<String, String> checked(
      ModelTask kind, Map<String, String> overrides, Preset preset, boolean imported) {
    if (kind != ModelTask.ENCODER
        && overrides.containsKey(BaseWeights.FRAMES)
        && (preset != Preset.PAPER || imported)
        && !BaseWeights.sees(preset, overrides, imported)) {
      throw unused(BaseWeights.FRAMES, "the quick and paper presets, on video");
    }
    if (overrides.containsKey(BaseWeights.TEXT) && preset == Preset.TINY) {
      throw unused(BaseWeights.TEXT, "the quick and paper presets");
    }
    BaseWeights chosen = BaseWeights.of(kind, preset, overrides, imported);
    Map<String, String> checked = new HashMap<>(overrides);
    folder(chosen.frames(), Pretrained.CONVNEXTV2_TINY)
        .ifPresent(path -> checked.put(BaseWeights.FRAMES, path));
    folder(chosen.text(), Pretrained.BERT_BASE)
        .ifPresent(path -> checked.put(BaseWeights.TEXT, path));
    return Map.copyOf(checked);
  }

  /** A user's own folder, which must hold the same files as published weights of its family. */
  private static Optional<String> folder(Optional<BaseWeights.Origin> origin, Pretrained like) {
    if (!(origin.orElse(null) instanceof BaseWeights.Local local)) {
      return Optional.empty();
    }
    for (String file : like.files()) {
      if (!Files.isRegularFile(local.path().resolve(file))) {
        throw new BadInputException(
            "%s has no %s. It must hold %s."
                .formatted(local.path(), file, String.join(", ", like.files())));
      }
    }
    return Optional.of(local.path().toString());
  }

  private static BadInputException unused(String setting, String users) {
    return new BadInputException("The setting %s is only for %s.".formatted(setting, users));
  }
}
