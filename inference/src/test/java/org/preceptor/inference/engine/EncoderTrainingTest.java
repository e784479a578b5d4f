package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.inference.engine.Scenes.scene;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Footage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.backbone.FeatureCache;
import org.preceptor.inference.backbone.FrozenEncoder;
import org.preceptor.inference.nn.Scope;

class EncoderTrainingTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final Map<String, String> SMALL =
      Map.of(
          "clips.width", "32",
          "clips.height", "16",
          "clips.frames", "4",
          "encoder.width", "16",
          "encoder.spatialDepth", "1",
          "encoder.temporalDepth", "1",
          "batch", "4",
          "batch.siblings", "3",
          "views.grey", "0");

  @TempDir Path folder;

  @Test
  void pretrainingLowersTheLossOnUnseenVideoAndItsEncoderOpens() throws IOException {
    ModelCard card = train("model", Map.of("encoder.steps", "40"));

    assertThat(card.metrics().get("loss")).isLessThan(card.metrics().get("lossBefore"));
    assertThat(card.metrics().get("probeAccuracy"))
        .as("the commonest phase is half of the clips")
        .isGreaterThan(60);
    try (FrozenEncoder encoder = ClipEncoders.open(folder.resolve("model"));
        Scope scope = Scope.open()) {
      Footage sixSeconds = (Footage) scene(true, 2, 2, 2).input();

      assertThat(new FeatureCache(folder).features(sixSeconds, encoder, QUIET).shape())
          .containsExactly(6, 16);
    }
  }

  @Test
  void workingOnFewViewsAtOnceGivesTheSameModel() throws IOException {
    ModelCard whole = train("whole", Map.of("encoder.steps", "3"));
    ModelCard chunked = train("chunked", Map.of("encoder.steps", "3", "batch.atOnce", "3"));

    assertThat(chunked.metrics().get("loss")).isCloseTo(whole.metrics().get("loss"), within(1e-4));
  }

  private ModelCard train(String name, Map<String, String> settings) throws IOException {
    Map<String, String> overrides = new HashMap<>(SMALL);
    overrides.putAll(settings);
    TrainingRequest request =
        new TrainingRequest(
            name,
            ModelTask.ENCODER,
            Preset.TINY,
            overrides,
            Optional.empty(),
            1,
            Scenes.SCOPE,
            Scenes.PROCEDURE,
            Scenes.SCALE,
            List.of(scene(true, 4, 6, 5), scene(false, 7, 3, 6)),
            List.of(scene(true, 3, 8, 2), scene(false, 5, 5, 3)),
            Optional.empty());
    return new TorchEngine(DeviceChoice.parse("cpu"), 1, folder, weights -> folder)
        .train(request, Files.createDirectory(folder.resolve(name)), RunDirectory.NONE, QUIET);
  }
}
