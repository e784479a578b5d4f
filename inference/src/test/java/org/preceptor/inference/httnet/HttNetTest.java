package org.preceptor.inference.httnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.nn.Torch;
import org.preceptor.inference.path.PhasePath;
import org.preceptor.inference.path.Run;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class HttNetTest {
  static final ProcedureText PROCEDURE =
      new ProcedureText(
          Stream.of("A", "B", "C").map(id -> new ProcedureText.Phase(id, "phase " + id)).toList(),
          List.of(
              new ProcedureText.Transition("A", "B", "first change"),
              new ProcedureText.Transition("B", "C", "second change")),
          List.of(
              new ProcedureText.Unit("hook", "a hook", List.of("A", "C")),
              new ProcedureText.Unit("clip", "a clip", List.of("B")),
              new ProcedureText.Unit("bag", "a bag", List.of("C")),
              new ProcedureText.Unit("smoke", "some smoke", List.of())));

  private static final HttNet.Parts WHOLE = new HttNet.Parts(true, true, 3);
  private static final HttNetLoss LOSS = new HttNetLoss(0.5, 0.2, 0.5, 0.2, 0);
  private static final PhasePath FREE =
      new PhasePath(new PhasePath.Config(0, 0, 1), new float[3][3]);
  private static final FrameTruth TRUTH =
      new FrameTruth(IntStream.range(0, 20).map(frame -> frame / 7).toArray());

  @Test
  void everyOutputAndGradientMatchesPyTorch() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = network(reference);

      reference.assertMatches(
          () ->
              inARow(
                  network.apply(reference.tensor("input"), UnitPrior.NONE, new FullMask(), FREE)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "true,true,3",
    "true,true,2",
    "true,true,1",
    "true,false,3",
    "false,true,3",
    "false,false,3"
  })
  void theLossReachesEveryWeightOfEachAblationOfflineAndOnline(
      boolean tasCon, boolean tasCalib, int levels) {
    for (boolean online : List.of(false, true)) {
      try (Scope scope = Scope.open();
          Parameters weights = Parameters.fresh();
          CausalMask past = new CausalMask()) {
        Torch.seed(3);
        ProcedurePrior prior = new ProcedurePrior(weights.at("lore"), PROCEDURE, 6);
        prior.describe(Tensors.normal(1, 9, 6));
        HttNet network =
            new HttNet(weights, config(new HttNet.Parts(tasCon, tasCalib, levels)), prior, 5);
        TemporalMask horizon = online ? past : new FullMask();

        Reference.assertAllLearn(
            weights.trainable(),
            () ->
                LOSS.of(
                    network.apply(Tensors.normal(1, 20, 5), UnitPrior.NONE, horizon, FREE),
                    PROCEDURE,
                    TRUTH));
      }
    }
  }

  @Test
  void unlabelledFramesAddNoLoss() {
    try (Reference reference = new Reference("httnet")) {
      HttNet.Output output =
          network(reference).apply(reference.tensor("input"), UnitPrior.NONE, new FullMask(), FREE);
      FrameTruth none =
          new FrameTruth(IntStream.range(0, 20).map(frame -> Losses.UNLABELLED).toArray());

      assertThat(LOSS.of(output, PROCEDURE, none).item()).isZero();
    }
  }

  @Test
  void aSingleFrameIsOneSegment() {
    try (Reference reference = new Reference("httnet")) {
      Tensor frame = reference.tensor("input").slice(0, 0, 1);

      assertThat(
              network(reference)
                  .apply(frame, UnitPrior.NONE, new FullMask(), FREE)
                  .grouping()
                  .segments())
          .extracting(Run::length)
          .containsExactly(1);
    }
  }

  @Test
  void onlineChangingLaterFramesNeverChangesEarlierOutput() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = network(reference);
      Tensor shared = Tensors.normal(2, 90, 5);

      float[][] one = live(network, Tensors.concat(0, shared, Tensors.normal(2, 30, 5)), 120);
      float[][] other = live(network, Tensors.concat(0, shared, Tensors.normal(9, 30, 5)), 120);

      assertThat(Arrays.copyOf(one, 90)).isDeepEqualTo(Arrays.copyOf(other, 90));
      assertThat(one[90]).isNotEqualTo(other[90]);
    }
  }

  @Test
  void onlineAFrameAtATimeGivesWhatAllAtOnceDoes() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = network(reference);
      Torch.seed(1);
      Tensor features = Tensors.normal(2, 150, 5);

      float[][] together = live(network, features, 150);
      float[][] singly = live(network, features, 1);

      for (int frame = 0; frame < together.length; frame++) {
        assertThat(singly[frame]).containsExactly(together[frame], within(1e-4f));
      }
    }
  }

  private static float[][] live(HttNet network, Tensor features, int piece) {
    FramePredictions predictions = new FramePredictions();
    try (CausalMask past = new CausalMask()) {
      for (int start = 0; start < features.size(0); start += piece) {
        try (Scope scope = Scope.open()) {
          predictions.add(
              network.apply(features.slice(0, start, start + piece), UnitPrior.NONE, past, FREE));
        }
      }
    }
    return predictions.probabilities(1);
  }

  private static HttNet network(Reference reference) {
    ProcedurePrior prior = new ProcedurePrior(reference.parameters().at("lore"), PROCEDURE, 6);
    return new HttNet(reference.parameters(), config(WHOLE), prior, 5);
  }

  private static HttNet.Config config(HttNet.Parts parts) {
    return new HttNet.Config(8, 2, 2, 0, 0, 0.3, 3, 2, parts);
  }

  private static Tensor inARow(HttNet.Output output) {
    TasCon.Construction built = output.construction().orElseThrow();
    Stream<Tensor> heads =
        Stream.of(
            output.frames(),
            output.segments(),
            output.visual(),
            built.semantic(),
            built.change(),
            built.transitions().orElseThrow());
    Stream<Tensor> attention =
        output.readings().values().stream().map(LevelReader.Reading::weightsBeforeSelection);
    return Tensors.concat(
        0, Stream.concat(heads, attention).map(part -> part.reshape(-1)).toList());
  }
}
