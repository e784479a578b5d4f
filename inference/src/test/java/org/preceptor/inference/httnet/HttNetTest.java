package org.preceptor.inference.httnet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.ProcedureText;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Reference;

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

  private static final HttNet.Config CONFIG =
      new HttNet.Config(8, 2, 2, 0, 0.3, 3, 2, new PhasePath.Config(0, 0, 1));
  private static final HttNetLoss LOSS = new HttNetLoss(0.5, 0.2, 0.5, 0.2, 0);

  @Test
  void everyOutputAndGradientMatchesPyTorch() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = new HttNet(reference.parameters(), CONFIG, PROCEDURE, 5, 6);

      reference.assertMatches(() -> inARow(network.apply(reference.tensor("input"))));
    }
  }

  @Test
  void theLossReachesEveryWeight() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = new HttNet(reference.parameters(), CONFIG, PROCEDURE, 5, 6);
      int[] labels = IntStream.range(0, 20).map(frame -> frame / 7).toArray();

      Reference.assertAllLearn(
          reference.parameters().trainable(),
          () -> LOSS.of(network.apply(reference.tensor("input")), PROCEDURE, labels));
    }
  }

  @Test
  void unlabelledFramesAddNoLoss() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = new HttNet(reference.parameters(), CONFIG, PROCEDURE, 5, 6);
      int[] labels = IntStream.range(0, 20).map(frame -> Losses.UNLABELLED).toArray();

      assertThat(LOSS.of(network.apply(reference.tensor("input")), PROCEDURE, labels).item())
          .isZero();
    }
  }

  @Test
  void aSingleFrameIsOneSegment() {
    try (Reference reference = new Reference("httnet")) {
      HttNet network = new HttNet(reference.parameters(), CONFIG, PROCEDURE, 5, 6);

      List<Run> timeline =
          network.timeline(network.apply(reference.tensor("input").slice(0, 0, 1)));

      assertThat(timeline).extracting(Run::length).containsExactly(1);
    }
  }

  private static Tensor inARow(HttNet.Output output) {
    TasCon.Construction built = output.construction();
    Stream<Tensor> heads =
        Stream.of(
            output.frames(),
            output.segments(),
            built.visual(),
            built.semantic(),
            built.change(),
            built.transitions().orElseThrow());
    Stream<Tensor> attention =
        output.calibration().readings().values().stream()
            .map(LevelReader.Reading::weightsBeforeSelection);
    return Tensors.concat(
        0, Stream.concat(heads, attention).map(part -> part.reshape(-1)).toList());
  }
}
