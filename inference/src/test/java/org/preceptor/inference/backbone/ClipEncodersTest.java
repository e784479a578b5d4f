package org.preceptor.inference.backbone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Reference;

@OnTestedDevice
class ClipEncodersTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"dinov2", "dinov3", "dinov3-gated", "vivit", "xclip"})
  void aPublishedEncoderMatchesTransformersOnClipsOfFourSeconds(String family) {
    try (Reference reference = new Reference("clips-" + family);
        FrozenEncoder encoder = ClipEncoders.open(reference.folder())) {
      Tensor features = encoder.encode(reference.tensor("input"));

      reference.assertClose("output", features);
      assertThat(features.size(1)).isEqualTo(encoder.width());
      assertThat(encoder.span() / encoder.sampling().rate().perSecond()).isEqualTo(4);
    }
  }

  @Test
  void sur40kMatchesTransformersInOutputsAndGradients() {
    try (Reference reference = new Reference("sur40k")) {
      Sur40k encoder = new Sur40k(reference.parameters(), sized(32, 8));

      reference.assertMatches(() -> encoder.encode(reference.tensor("input")));
    }
  }

  @Test
  void startedFromAVitSur40kSeesAStillClipAsTheVitSeesItsPicture() {
    try (Reference vit = new Reference("clips-vit");
        Parameters parameters = Parameters.fresh()) {
      Sur40k encoder = new Sur40k(parameters, sized(48, 8));

      encoder.startFrom(vit.folder());

      vit.assertClose("output", encoder.tubelets(vit.tensor("input").expand(2, 16, 48, 3)));
      assertThatThrownBy(
              () -> new Sur40k(parameters.at("wide"), sized(48, 16)).startFrom(vit.folder()))
          .hasMessageContaining("set encoder.width=8, encoder.heads=2");
    }
  }

  @Test
  void aFolderOfSomethingElseIsRefusedWithWhatWouldDo() throws IOException {
    Files.writeString(folder.resolve("config.json"), "{\"model_type\": \"bert\"}");

    assertThatThrownBy(() -> ClipEncoders.open(folder))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("\"bert\", not one of dinov2, dinov3_vit, vivit, xclip");
  }

  @Test
  void aFoldersOwnColourRulesAreFollowed() throws IOException {
    Files.writeString(
        folder.resolve("preprocessor_config.json"),
        """
        {"rescale_factor": 0.01, "offset": true, "image_mean": [0, 0.5, 1], "image_std": [1, 2, 4]}
        """);
    try (Scope scope = Scope.open()) {
      Tensor pixel =
          Normalisation.of(folder, Normalisation.IMAGENET).normalise(Tensors.full(250, 3));

      // 250 × 0.01 − 1 = 1.5, less each mean, over each deviation.
      assertThat(pixel.toFloats()).containsExactly(new float[] {1.5f, 0.5f, 0.125f}, within(1e-5f));
    }
  }

  private static Vivit.Config sized(int pixelsAcross, int width) {
    return new Vivit.Config(new Sampling(4, pixelsAcross, 16), 4, width, 2, 2, 1);
  }
}
