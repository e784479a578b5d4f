package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.Dinov2;
import org.preceptor.inference.backbone.FrameEncoder;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.BertEncoder;
import org.preceptor.inference.weights.Loaded;

/**
 * The quick preset's weights, downloaded as the program does it, against what Hugging Face's
 * transformers computes with them.
 */
@Tag("real-data")
class RealWeightsTest {
  private static final int WIDTH = 224;
  private static final int HEIGHT = 126;

  @Test
  void dinov2MatchesTransformers() {
    byte[] picture = new byte[WIDTH * HEIGHT * 3];
    for (int i = 0; i < picture.length; i++) {
      picture[i] = (byte) (i * 7 + i / (WIDTH * 3) * 13);
    }

    try (Loaded<Dinov2> dino = Dinov2.load(folder(Pretrained.DINOV2_SMALL));
        Scope scope = Scope.open()) {
      FrameEncoder encoder =
          new FrameEncoder(dino.network(), new Sampling(1, WIDTH, HEIGHT), () -> "test");
      float[] features = encoder.encode(Tensors.ofBytes(picture, 1, HEIGHT, WIDTH, 3)).toFloats();

      assertThat(everyNth(features, 96))
          .containsExactly(
              new double[] {
                3.3737006,
                3.0887966,
                -2.3486452,
                -0.7084712,
                2.3751297,
                2.3174684,
                -0.6829969,
                0.0421247
              },
              within(1e-4));
    }
  }

  @Test
  void miniLmMatchesTransformers() {
    BertEncoder encoder = new BertEncoder(folder(Pretrained.MINILM));

    try (Scope scope = Scope.open()) {
      float[] features = encoder.encode(List.of("The clipper closes the cystic duct.")).toFloats();

      assertThat(everyNth(features, 48))
          .containsExactly(
              new double[] {
                0.0280339,
                0.0279915,
                -0.0266363,
                -0.0483215,
                0.0386939,
                0.0626443,
                0.0522909,
                -0.0616645
              },
              within(1e-4));
    }
  }

  private static Path folder(Pretrained weights) {
    return Objects.requireNonNull(
        new PretrainedWeights(Home.locate().downloads(), System.getenv())
            .obtain(List.of(weights), asked -> true, (activity, fraction) -> {})
            .get(weights));
  }

  private static double[] everyNth(float[] values, int step) {
    return IntStream.range(0, values.length / step).mapToDouble(i -> values[i * step]).toArray();
  }
}
