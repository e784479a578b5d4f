package org.preceptor.inference.higata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Logbook;
import org.preceptor.inference.api.RatingScale;
import org.preceptor.inference.api.TrainingCase;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.train.Course;
import org.preceptor.inference.train.Settings;
import org.preceptor.inference.train.Split;
import org.preceptor.inference.weights.Reference;

class HiGataTest {
  private static final ReportRecipe RECIPE =
      ReportRecipe.read(new Settings(Map.of("decoder.width", "16")), 1, 9);

  @Test
  void theAdapterMatchesPyTorchForALongAndAShortVideoInOneBatch() {
    try (Reference reference = new Reference("adapter")) {
      Adapter adapter = new Adapter(reference.parameters(), new Adapter.Config(2, 0, true), 5, 8);
      List<Tensor> videos = List.of(reference.tensor("long"), reference.tensor("short"));

      reference.assertMatches(() -> adapter.apply(videos, reference.tensor("instruction")));
    }
  }

  @Test
  void eachWeightLearnsInExactlyOneStage() {
    try (Parameters weights = Parameters.fresh();
        Scope scope = Scope.open()) {
      HiGata network = new HiGata(weights, RECIPE.network(), 5, 2, new int[] {2, 3});
      List<ReportStages.Example> batch =
          List.of(
              new ReportStages.Example(
                  Tensors.normal(1, 11, 5), new float[] {1, 0.5f}, new int[] {4, 5, 0}),
              new ReportStages.Example(
                  Tensors.normal(1, 3, 5), new float[] {Float.NaN, -1}, new int[] {6, 0}));
      ReportStages stages =
          new ReportStages(
              network, RECIPE, new Split<>(batch, List.of()), new Course(1, Logbook.NONE));
      List<String> staged = new ArrayList<>();

      for (Parameters stage :
          List.of(network.decoderWeights(), network.adapterWeights(), network.loraWeights())) {
        Reference.assertAllLearn(stage.trainable(), () -> stages.adapterLoss(batch));
        staged.addAll(stage.trainable().keySet());
      }

      assertThat(staged).containsExactlyInAnyOrderElementsOf(weights.trainable().keySet());
      assertThat(network.prefix(List.of(Tensors.normal(1, 1800, 5))).shape())
          .containsExactly(1, 16, 16);
    }
  }

  @Test
  void paddingAShortReportDoesNotChangeItsLoss() {
    try (Parameters weights = Parameters.fresh();
        Scope scope = Scope.open()) {
      HiGata network = new HiGata(weights, RECIPE.network(), 5, 1, new int[] {2});
      Function<List<int[]>, Float> loss =
          reports -> {
            List<float[]> scores = Collections.nCopies(reports.size(), new float[1]);
            return network.textLoss(network.prompt(Optional.empty(), scores), reports, 0).item();
          };
      int[] brief = {4, 0};
      int[] lengthy = {5, 6, 7, 8, 4, 0};

      assertThat(loss.apply(List.of(brief, lengthy)))
          .isCloseTo(
              (2 * loss.apply(List.of(brief)) + 6 * loss.apply(List.of(lengthy))) / 8,
              within(1e-5f));
    }
  }

  @Test
  void scoresAreShownOnTheScaleAndOnlyWhereTheyWereTaught() {
    ScoreSheet sheet =
        ScoreSheet.of(
            new RatingScale(List.of("Flow", "Assistants"), 1, 5),
            List.of(new TrainingCase.Assessment(Map.of("Flow", 2.0), OptionalDouble.of(4), "")));
    float[] predicted = {1.7f, 0, 0.24f};

    assertThat(sheet.items(predicted)).isEqualTo(Map.of("Flow", 5.0));
    assertThat(sheet.overall(predicted)).hasValue(3.5);
    // The 3.5 that is shown rounds to 4, although the 3.48 behind it would not.
    assertThat(sheet.rounded(predicted)).containsExactly(1, Float.NaN, 0.5f);
  }
}
