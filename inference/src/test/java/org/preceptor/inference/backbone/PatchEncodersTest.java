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
import org.preceptor.inference.nn.FrozenLayers;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Reference;
import org.preceptor.inference.weights.Safetensors;
import org.preceptor.inference.weights.WeightFiles;

@OnTestedDevice
class PatchEncodersTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"timm-plain", "timm-registers", "timm-clip", "timm-pooled"})
  void aVitThatTimmSavedMatchesTimmOnAPictureOfAnotherShape(String name) {
    Path saved = Reference.folderOf(name);
    EncoderConfig config = EncoderConfig.in(saved.resolve("config.json"));
    try (Scope scope = Scope.open();
        WeightFiles file = WeightFiles.open(saved);
        Safetensors expected = Safetensors.open(saved.resolve("expected.safetensors"));
        Loaded<TimmVit> vit =
            Loaded.from(saved, weights -> new TimmVit(weights, file, config, FrozenLayers.EXACT))) {
      assertThat(vit.network().patchTokens(expected.read("input")).toFloats())
          .containsExactly(expected.read("output").toFloats(), within(1e-4f));
    }
  }

  @Test
  void anEncoderHasItsOwnSizeAndColours() {
    Path saved = Reference.folderOf("timm-plain");

    assertThat(PatchEncoders.ownSide(saved)).hasValue(16);
    try (PatchEncoder encoder = PatchEncoders.open(saved, 20, 12)) {
      assertThat(encoder.grid()).isEqualTo(new Patches.Grid(3, 5, 16));
      assertThat(encoder.identity()).contains("[0.3464, 0.228, 0.2228]", "[0.252, 0.2128, 0.2093]");
    }
    assertThatThrownBy(() -> PatchEncoders.open(saved, 18, 12))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("multiples of 4");
  }

  @Test
  void anotherKindOfNetworkIsRefusedByItsFile() throws IOException {
    Files.writeString(folder.resolve("config.json"), "{\"architecture\": \"resnet50\"}");

    assertThatThrownBy(() -> PatchEncoders.ownSide(folder))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("config.json", "timm");
  }

  @Test
  void theFieldOfViewLeavesOutAReddishSurroundAndACaption() {
    byte[] picture = new byte[3 * 100 * 50];
    for (int pixel = 0; pixel < 100 * 50; pixel++) {
      boolean inside = pixel % 100 >= 20 && pixel % 100 < 90;
      boolean caption = pixel % 100 < 15 && pixel / 100 < 3;
      picture[3 * pixel] = (byte) (inside || caption ? 200 : 16);
    }

    assertThat(FieldOfView.of(picture, 100, 50)).isEqualTo(new FieldOfView(0.2f, 0, 0.9f, 1));
  }

  @Test
  void aDarkFrameKeepsItsMiddle() {
    assertThat(FieldOfView.of(new byte[3 * 100 * 50], 100, 50))
        .isEqualTo(new FieldOfView(0.22f, 0.12f, 0.78f, 0.88f));
  }
}
