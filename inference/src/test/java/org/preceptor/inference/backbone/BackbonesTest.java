package org.preceptor.inference.backbone;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Gradients;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Losses;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class BackbonesTest {
  @Test
  void convNeXtV2MatchesTimm() {
    try (Reference reference = new Reference("convnextv2")) {
      Layer network =
          new ConvNeXtV2(
              reference.parameters(),
              List.of(
                  new ConvNeXtV2.Stage(1, 4),
                  new ConvNeXtV2.Stage(1, 6),
                  new ConvNeXtV2.Stage(2, 8),
                  new ConvNeXtV2.Stage(1, 8)));

      reference.assertMatches(() -> network.apply(reference.tensor("input")));
    }
  }

  /** Its first stage has maps large enough to fold the norm into the weights, and its last not. */
  @Test
  void convNeXtV2MatchesTimmOnItsQuickPathToo() {
    try (Reference reference = new Reference("convnextv2")) {
      Layer network =
          new ConvNeXtV2(reference.parameters(), ConvNeXtV2.layoutIn(reference.folder()));
      reference.assertClose("output", network.apply(reference.tensor("input")));
    }
  }

  @Test
  void dinov2MatchesTransformersOnAPictureOfAnotherShape() {
    try (Reference reference = new Reference("dinov2")) {
      Layer network =
          new Dinov2(reference.parameters(), new Dinov2.Config(8, 2, 2, 4, 20, 4, 1e-6));

      reference.assertMatches(() -> network.apply(reference.tensor("input")));
    }
  }

  @Test
  void vivitMatchesPyTorch() {
    try (Reference reference = new Reference("vivit")) {
      Vivit network =
          new Vivit(
              reference.parameters(), new Vivit.Config(new Sampling(4, 32, 16), 4, 8, 2, 1, 1));

      reference.assertMatches(() -> network.encode(reference.tensor("input")));
    }
  }

  @Test
  void recomputingInChunksGivesTheGradientsOfOnePass() {
    try (Reference reference = new Reference("convnextv2")) {
      Layer network =
          new ConvNeXtV2(reference.parameters(), ConvNeXtV2.layoutIn(reference.folder()));
      Map<String, Tensor> weights = reference.parameters().trainable();
      List<Supplier<Tensor>> chunks =
          List.of(
              () -> network.apply(reference.tensor("input").slice(0, 0, 1)),
              () -> network.apply(reference.tensor("input").slice(0, 1, 2)));

      try (Gradients gradients = new Gradients(weights.values())) {
        gradients.inChunks(chunks, features -> features.times(reference.tensor("probe")).sum());

        weights.forEach(
            (name, weight) ->
                reference.assertClose("gradient." + name, gradients.at(weight).orElseThrow()));
      }
    }
  }

  @Test
  void everyWeightOfTheTinyEncodersLearns() {
    try (Parameters weights = Parameters.fresh()) {
      Layer frames =
          new ConvNeXtV2(
              weights.at("frames"),
              List.of(new ConvNeXtV2.Stage(1, 4), new ConvNeXtV2.Stage(1, 16)));
      Vivit clips =
          new Vivit(weights.at("clips"), new Vivit.Config(new Sampling(4, 32, 16), 4, 16, 2, 1, 2));

      Reference.assertAllLearn(
          weights.trainable(),
          () -> {
            Tensor pictures = Tensors.uniform(127, 4, 16, 32, 3).plus(128);
            Tensor features = Tensors.concat(0, frames.apply(pictures), clips.encode(pictures));
            return Losses.crossEntropy(features, new int[] {0, 1, 2, 3, 4});
          });
    }
  }
}
