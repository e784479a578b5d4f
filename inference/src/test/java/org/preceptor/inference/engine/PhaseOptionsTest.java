package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.preceptor.inference.engine.Scenes.scene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.PhaseFindings;
import org.preceptor.inference.api.PhaseModel;
import org.preceptor.inference.api.PredictedSegment;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.train.FrameLabels;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Reference;
import org.preceptor.inference.weights.Safetensors;

class PhaseOptionsTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final Map<String, String> BRIEF =
      Map.of("network.steps", "120", "online.steps", "120", "network.width", "16");

  @TempDir Path cache;
  @TempDir Path folder;
  private Engine engine;

  /** Flags like a tool's: one column a phase, of which "Warmth" is named like a unit. */
  private record Flags(TrainingCase scene, float on) implements FeatureTable {
    @Override
    public Rate rate() {
      return new Rate(2);
    }

    @Override
    public List<String> columns() {
      return List.of("Warmth", "second", "third");
    }

    @Override
    public float[] values() {
      int[] phases = FrameLabels.of(scene, Scenes.PROCEDURE, rate());
      float[] values = new float[3 * phases.length];
      IntStream.range(0, phases.length).forEach(row -> values[3 * row + phases[row]] = on);
      return values;
    }

    @Override
    public long durationMicros() {
      return scene.input().durationMicros();
    }
  }

  @BeforeEach
  void start() {
    engine = new TorchEngine(DeviceChoice.parse("cpu"), 1, cache, wanted -> cache);
  }

  @Test
  void importedFeaturesTeachBothNetworksAndAStrangeCaseIsFlagged() {
    ModelCard card = trainOnFlags(BRIEF);

    try (PhaseModel model = engine.openPhaseModel(folder)) {
      for (Causality causality : Causality.values()) {
        PhaseFindings usual =
            model.recognise(new Flags(scene(true, 9, 20, 11), 1), causality, QUIET);
        assertThat(usual.segments())
            .extracting(PredictedSegment::phase)
            .containsExactly("Red", "Green", "Blue");
        assertThat(usual.warnings()).isEmpty();
        assertThat(usual.segments().get(0).units()).containsOnlyKeys("warmth");
      }
      assertThat(
              model
                  .recognise(new Flags(scene(true, 9, 20, 11), 5), Causality.ALLOWED, QUIET)
                  .warnings())
          .singleElement()
          .asString()
          .contains("looks unlike");
      assertThatThrownBy(
              () -> model.recognise(scene(true, 1, 1, 1).input(), Causality.ALLOWED, QUIET))
          .hasMessage("This model works on imported features, not on video.");
    }
    assertThat(card.features()).hasValue("flags");
    assertThat(card.metrics().get("calibrationError")).isLessThan(5);
  }

  @Test
  void aCaseLongerThanAClipIsReadClipByClipAndAblationsAreKeptWithTheModel() {
    Map<String, String> ablated = new HashMap<>(BRIEF);
    ablated.putAll(Map.of("network.clipLength", "16", "network.levels", "1", "online", "false"));
    trainOnFlags(ablated);

    try (PhaseModel model = engine.openPhaseModel(folder)) {
      Flags unseen = new Flags(scene(true, 25, 30, 20), 1);

      assertThat(model.recognise(unseen, Causality.ALLOWED, QUIET).segments())
          .allMatch(segment -> segment.phases().size() == 3 && segment.units().isEmpty())
          .extracting(PredictedSegment::endMicros)
          .containsExactly(25_000_000L, 55_000_000L, 75_000_000L);
      assertThatThrownBy(() -> model.recognise(unseen, Causality.NONE, QUIET))
          .hasMessageContaining("online=false");
    }
  }

  @Test
  void thePaperPresetTrainsItsBackboneFromFoldersAndNeedsNeitherAfterwards(@TempDir Path bert)
      throws IOException {
    try (Reference backbone = new Reference("convnextv2")) {
      Map<String, String> overrides =
          Map.of(
              "frames.model", backbone.folder().toString(),
              "text.model", PretrainedBert.writeInto(bert).toString(),
              "frames.width", "64",
              "frames.height", "32",
              "network.width", "16",
              "network.steps", "4",
              "online", "false");

      ModelCard card =
          train(
              Preset.PAPER,
              overrides,
              Optional.empty(),
              List.of(scene(true, 4, 6, 5)),
              List.of(scene(true, 2, 2, 2)));

      try (Safetensors saved = Safetensors.open(folder.resolve(Loaded.FILE));
          PhaseModel model = engine.openPhaseModel(folder)) {
        float[] before = backbone.tensor("stem.0.weight").toFloats();
        // Four steps of at most 1e-4 each.
        assertThat(saved.read("encoder.stem.0.weight").toFloats())
            .isNotEqualTo(before)
            .containsExactly(before, within(5e-4f));
        assertThat(
                model.recognise(scene(true, 1, 1, 1).input(), Causality.ALLOWED, QUIET).segments())
            .as("no unit was taught, so none is evidence")
            .isNotEmpty()
            .allMatch(segment -> segment.units().isEmpty());
      }
      assertThat(card.needs()).isEmpty();
      assertThat(card.settings())
          .containsEntry("frames.model", "convnextv2")
          .containsEntry("network.clipLength", "256");
    }
  }

  @Test
  void weightsAreChosenByNameAndAnUnknownNameIsRefused() {
    assertThat(
            BaseWeights.of(
                    Preset.PAPER,
                    Map.of("frames.model", "timm/convnextv2_atto.fcmae_ft_in1k"),
                    false)
                .downloads())
        .containsExactly(Pretrained.CONVNEXTV2_ATTO, Pretrained.PUBMEDBERT);
    assertThat(BaseWeights.of(Preset.QUICK, Map.of(), true).downloads())
        .containsExactly(Pretrained.MINILM);
    assertThatThrownBy(
            () ->
                BaseWeights.of(Preset.QUICK, Map.of("text.model", "facebook/dinov2-small"), false))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("text.model", "google-bert/bert-base-uncased");
  }

  private ModelCard trainOnFlags(Map<String, String> overrides) {
    List<TrainingCase> cases =
        Stream.of(
                scene(true, 10, 14, 12),
                scene(true, 16, 8, 14),
                scene(true, 7, 19, 9),
                scene(true, 12, 12, 12))
            .map(
                one ->
                    new TrainingCase(one.id(), new Flags(one, 1), one.phases(), Optional.empty()))
            .toList();
    return train(
        Preset.TINY, overrides, Optional.of("flags"), cases.subList(0, 3), cases.subList(3, 4));
  }

  private ModelCard train(
      Preset preset,
      Map<String, String> overrides,
      Optional<String> features,
      List<TrainingCase> training,
      List<TrainingCase> validation) {
    return engine.train(
        new TrainingRequest(
            "options",
            ModelTask.PHASES,
            preset,
            overrides,
            features,
            7,
            Scenes.SCOPE,
            Scenes.PROCEDURE,
            Scenes.SCALE,
            training,
            validation,
            Optional.empty()),
        folder,
        RunDirectory.NONE,
        QUIET);
  }
}
