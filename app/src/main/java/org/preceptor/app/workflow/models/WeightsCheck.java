package org.preceptor.app.workflow.models;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.json.Sha256;

/** Finds damage in a model's weights, without libtorch. */
public final class WeightsCheck {
  private WeightsCheck() {}

  /**
   * The files that are missing or damaged: by the checksums that training recorded or, for a model
   * that has none, by their content.
   */
  public static List<Path> damagedIn(Path model) {
    Map<String, String> recorded = RunRecord.in(model).map(RunRecord::checksums).orElse(Map.of());
    return RunRecord.WEIGHTS.stream()
        .filter(
            name ->
                name.equals(Pretrained.WEIGHTS_FILE)
                    || recorded.containsKey(name)
                    || Files.exists(model.resolve(name)))
        .filter(name -> !isSound(model.resolve(name), Optional.ofNullable(recorded.get(name))))
        .map(model::resolve)
        .toList();
  }

  private static boolean isSound(Path file, Optional<String> checksum) {
    try {
      return checksum.isPresent()
          ? checksum.get().equals(Sha256.of(file, read -> {}))
          : WeightsScan.looksSound(file);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
