package org.preceptor.inference.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.BaseWeights;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.FeatureTable;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.ReportDraft;
import org.preceptor.inference.api.ReportModel;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.api.TrainingRequest;
import org.preceptor.inference.weights.Reference;

/** The presets that build on a pretrained language model, with a tiny random one in its place. */
class ReportPresetsTest {
  private static final Monitor QUIET = (activity, fraction) -> {};
  private static final Path LANGUAGE = Reference.folderOf("llama-chat");

  @TempDir Path cache;
  @TempDir Path folder;
  private Engine engine;

  @BeforeEach
  void start() {
    engine = new TorchEngine(DeviceChoice.parse("cpu"), 1, cache, wanted -> LANGUAGE);
  }

  @Test
  void quickLearnsScoresFromImportedFeaturesAndPointsAtTheirCause() {
    ModelCard card =
        train(
            Preset.QUICK,
            20,
            Map.of(
                "scores.steps",
                "60",
                "scores.learningRate",
                "0.01",
                "adapter.steps",
                "2",
                "lora.steps",
                "2",
                "adapter.width",
                "8"));

    try (ReportModel model = engine.openReportModel(folder, Map.of())) {
      StringBuilder streamed = new StringBuilder();
      ReportDraft poor = model.draft(new Jolts(OptionalInt.of(5)), streamed::append, QUIET);
      Prediction steadiness = poor.predictions().get(0);

      assertThat(poor.text()).isEqualTo(streamed.toString());
      assertThat(steadiness.points()).isLessThan(2);
      assertThat(
              model
                  .draft(new Jolts(OptionalInt.empty()), piece -> {}, QUIET)
                  .overall()
                  .orElseThrow())
          .isGreaterThan(4);
      assertThat(steadiness.interval().orElseThrow().highest()).isBetween(steadiness.points(), 3.0);
      assertThat(
              Collections.min(
                      steadiness.evidence(), Comparator.comparingDouble(Prediction.Moment::effect))
                  .startMicros())
          .isEqualTo(20_000_000);
      // A random language model writes nonsense, which the controls must notice.
      assertThat(poor.withheld()).isTrue();
    }
    assertThat(card.needs()).containsExactly(Pretrained.QWEN25_05B);
    assertThat(card.metrics())
        .containsKeys("rougeL", "rougeLShuffled", "rougeLTypical", "rougeLZeroed");
    assertThat(card.cautions())
        .anyMatch(caution -> caution.startsWith("It does not seem to use the video"));
  }

  @Test
  void aLanguageModelOfTheUsersOwnIsFoundAgainAndNoOtherIsAccepted() throws IOException {
    ModelCard card =
        train(Preset.PAPER, 2, Map.of("effort", "0.01", BaseWeights.LANGUAGE, LANGUAGE.toString()));
    Function<Map<String, String>, ReportDraft> draft =
        wording -> {
          try (ReportModel model = engine.openReportModel(folder, wording)) {
            return model.draft(new Jolts(OptionalInt.of(1)), piece -> {}, QUIET);
          }
        };
    ReportDraft usual = draft.apply(Map.of());
    ReportDraft asked =
        draft.apply(Map.of("prompt", "Be brief.", "decoding", "sampled", "weights", "exact"));

    assertThat(card.settings()).containsEntry(BaseWeights.LANGUAGE, "llama-chat");
    assertThat(asked.text()).isNotEqualTo(usual.text());
    assertThat(asked.predictions()).isEqualTo(usual.predictions());
    assertThatThrownBy(() -> draft.apply(Map.of("lora.rank", "4")))
        .hasMessageContaining("no setting named \"lora.rank\"");
    assertThatThrownBy(
            () ->
                draft.apply(
                    Map.of(BaseWeights.LANGUAGE, Reference.folderOf("gemma2-chat").toString())))
        .hasMessageEndingWith("is not the language model that this report model was trained with.");
    Files.delete(folder.resolve(LocalLanguage.FILE));
    assertThatThrownBy(() -> draft.apply(Map.of()))
        .hasMessageContaining("--set language.model=FOLDER");
    assertThat(draft.apply(Map.of(BaseWeights.LANGUAGE, LANGUAGE.toString()))).isEqualTo(usual);
  }

  private ModelCard train(Preset preset, int count, Map<String, String> overrides) {
    Map<String, String> brief = new HashMap<>(overrides);
    brief.put("maxTokens", "8");
    return engine.train(
        new TrainingRequest(
            "test-model",
            ModelTask.REPORTS,
            preset,
            brief,
            Optional.of("jolts"),
            7,
            Scenes.SCOPE,
            Scenes.PROCEDURE,
            Scenes.SCALE,
            cases(count),
            cases(count / 3),
            Optional.empty()),
        folder,
        RunDirectory.NONE,
        QUIET);
  }

  private static List<TrainingCase> cases(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            index -> {
              boolean steady = index % 2 == 0;
              return new TrainingCase(
                  "case" + index,
                  new Jolts(steady ? OptionalInt.empty() : OptionalInt.of(index / 2 % 8)),
                  List.of(),
                  Scenes.scene(steady, 1, 1, 1).assessment());
            })
        .toList();
  }

  /** Eight clips of four seconds, with a jolt in one of them or in none. */
  private record Jolts(OptionalInt clip) implements FeatureTable {
    @Override
    public long durationMicros() {
      return 32_000_000;
    }

    @Override
    public Rate rate() {
      return new Rate(1);
    }

    @Override
    public List<String> columns() {
      return List.of("jolt");
    }

    @Override
    public float[] values() {
      float[] values = new float[32];
      clip.ifPresent(index -> Arrays.fill(values, 4 * index, 4 * index + 4, 1));
      return values;
    }
  }
}
