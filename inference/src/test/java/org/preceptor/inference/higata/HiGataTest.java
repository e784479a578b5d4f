package org.preceptor.inference.higata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.Prediction;
import org.preceptor.inference.api.Preset;
import org.preceptor.inference.api.Rate;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.RunDirectory;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Decoder;
import org.preceptor.inference.text.WordTokenizer;
import org.preceptor.inference.train.Hyperparameters;
import org.preceptor.inference.train.TrainValidation;
import org.preceptor.inference.train.TrainingLoop;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class HiGataTest {
  private static final WordTokenizer WORDS = WordTokenizer.learn(List.of("a b c d e f"), 9);

  @Test
  void theAdapterMatchesPyTorchForALongAndAShortVideoInOneBatch() {
    try (Reference reference = new Reference("adapter")) {
      Adapter adapter =
          new Adapter(reference.parameters(), new Adapter.Config(2, 0, true, true, true), 5, 8);
      List<Tensor> videos = List.of(reference.tensor("long"), reference.tensor("short"));

      reference.assertMatches(() -> adapter.apply(videos, reference.tensor("instruction")));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "effort, 1",
    "adapter.gate, false",
    "adapter.deepening, false",
    "adapter.pyramid, false"
  })
  void eachWeightLearnsInExactlyOneStageUnderEachAblation(String setting, String value) {
    ReportRecipe recipe = recipe(Map.of("decoder.width", "16", setting, value));
    try (Parameters weights = Parameters.fresh();
        Scope scope = Scope.open()) {
      HiGata network = network(weights, recipe, 2);
      List<TrainingExample> batch =
          List.of(
              new TrainingExample("long", Tensors.normal(1, 11, 5), new float[] {1, 0.5f}, "a c d"),
              new TrainingExample(
                  "short", Tensors.normal(1, 3, 5), new float[] {Float.NaN, -1}, "a e"));
      ReportStages stages = stages(network, recipe, batch);
      Supplier<Tensor> loss =
          () ->
              stages
                  .adapterLoss(batch)
                  .plus(stages.textLoss(network.adapted(), Optional.empty(), batch));

      List<String> staged = new ArrayList<>();
      for (Parameters stage :
          List.of(network.decoderWeights(), network.adapterWeights(), network.loraWeights())) {
        Reference.assertAllLearn(stage.trainable(), loss);
        staged.addAll(stage.trainable().keySet());
      }

      assertThat(staged).containsExactlyInAnyOrderElementsOf(weights.trainable().keySet());
      // One clip, and the 1,800 of two hours.
      for (int clips : List.of(1, 1800)) {
        assertThat(network.prefix(List.of(Tensors.normal(1, clips, 5))).shape())
            .containsExactly(1, 16, 16);
      }
    }
  }

  @Test
  void thePaperPresetHasThePublishedSettings() {
    Hyperparameters settings = new Hyperparameters(Map.of());
    ReportRecipe.read(settings, Preset.PAPER, ReportRecipe.Source.OTHER, 155);

    // Thirty epochs of 155 cases, in batches of 8 and then 4.
    assertThat(settings.resolved())
        .contains(
            entry("adapter.steps", "600"),
            entry("adapter.batch", "8"),
            entry("adapter.learningRate", "0.00001"),
            entry("lora.steps", "1170"),
            entry("lora.batch", "4"),
            entry("lora.learningRate", "0.00001"),
            entry("lora.rank", "8"),
            entry("lora.alpha", "16"),
            entry("lora.dropout", "0.2"),
            entry("loss.labelSmoothing", "0.05"),
            entry("loss.prefix", "0.02"),
            entry("loss.scores", "0"),
            entry("decoding", "beam"),
            entry("decoding.beams", "4"),
            entry("maxTokens", "128"));
  }

  @Test
  void paddingAShortReportDoesNotChangeItsLoss() {
    ReportRecipe recipe = recipe(Map.of("decoder.width", "16"));
    try (Parameters weights = Parameters.fresh();
        Scope scope = Scope.open()) {
      HiGata network = network(weights, recipe, 1);
      TrainingExample brief =
          new TrainingExample("brief", Tensors.normal(1, 1, 5), new float[1], "a");
      TrainingExample lengthy =
          new TrainingExample("lengthy", Tensors.normal(1, 1, 5), new float[1], "a b c d e");
      Function<List<TrainingExample>, Float> loss =
          batch ->
              stages(network, recipe, batch)
                  .textLoss(network.plain(), Optional.empty(), batch)
                  .item();

      assertThat(loss.apply(List.of(brief, lengthy)))
          .isCloseTo(
              (2 * loss.apply(List.of(brief)) + 6 * loss.apply(List.of(lengthy))) / 8,
              within(1e-5f));
    }
  }

  @Test
  void theClipsEffectsAddUpToTheScoreAndTheOddClipWeighsMost() {
    ReportRecipe recipe = recipe(Map.of("decoder.width", "16", "adapter.pyramid", "false"));
    ScoreVector sheet = new ScoreVector(new RatingScale(List.of(), 1, 5), List.of(true));
    try (Parameters weights = Parameters.fresh();
        Scope scope = Scope.open()) {
      HiGata network = network(weights, recipe, 1);
      Tensor average = Tensors.full(0, 20, 5);
      Tensor video =
          Tensors.concat(0, average.slice(0, 0, 7), Tensors.full(3, 1, 5), average.slice(0, 0, 12));
      ToDoubleFunction<Tensor> points =
          clips -> 2 * network.scores(network.prefix(List.of(clips))).item();

      List<Prediction.Moment> moments =
          new IntegratedGradients(network, sheet, new Rate(0.25)).of(video, 80_000_000, 0);

      assertThat(moments)
          .singleElement()
          .satisfies(
              moment -> {
                assertThat(moment.startMicros()).isEqualTo(28_000_000);
                assertThat(moment.endMicros()).isEqualTo(32_000_000);
                assertThat(moment.effect())
                    .isCloseTo(
                        points.applyAsDouble(video) - points.applyAsDouble(average), within(1e-4));
              });
    }
  }

  @Test
  void scoresAreShownOnTheScaleAndOnlyWhereTheyWereTaught() {
    ScoreVector sheet =
        ScoreVector.of(
            new RatingScale(List.of("Flow", "Assistants"), 1, 5),
            List.of(new TrainingCase.Assessment(Map.of("Flow", 2.0), OptionalDouble.of(4), "")));
    float[] predicted = {1.7f, 0, 0.24f};

    assertThat(sheet.points(predicted)).containsExactly(5.0, Double.NaN, 3.5);
    // The 3.5 that is shown rounds to 4, although the 3.48 behind it would not.
    assertThat(sheet.rounded(predicted)).containsExactly(1, Float.NaN, 0.5f);
    assertThat(sheet.around(4.6, 0.7)).isEqualTo(new Prediction.Interval(3.9, 5));
  }

  private static ReportRecipe recipe(Map<String, String> overrides) {
    return ReportRecipe.read(
        new Hyperparameters(overrides), Preset.TINY, ReportRecipe.Source.OTHER, 1);
  }

  private static HiGata network(Parameters weights, ReportRecipe recipe, int scores) {
    Decoder decoder =
        Decoder.of(
            weights.at("decoder"), recipe.ownDecoder().orElseThrow().architecture(WORDS.size()));
    return new HiGata(weights, recipe.network(), decoder, WORDS, 5, scores, "a b");
  }

  private static ReportStages stages(
      HiGata network, ReportRecipe recipe, List<TrainingExample> batch) {
    return new ReportStages(
        network,
        recipe,
        new TrainValidation<>(batch, List.of()),
        new TrainingLoop(1, RunDirectory.NONE));
  }
}
