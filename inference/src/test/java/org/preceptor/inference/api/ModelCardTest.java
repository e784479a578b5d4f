package org.preceptor.inference.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCardTest {
  private static final ModelCard CARD =
      new ModelCard(
          ModelCard.FORMAT,
          "first",
          ModelTask.PHASES,
          Preset.QUICK,
          new ModelCard.Scope("cholecystectomy", 1, "osats", 1, false),
          Map.of("effort", "1"),
          List.of(Pretrained.DINOV2_SMALL),
          Optional.of("tools"),
          Optional.empty(),
          new ModelCard.Snapshot(Instant.EPOCH, 3, List.of("a"), List.of()),
          Map.of("accuracy", 81.5),
          List.of("A caution."),
          "Apache-2.0");

  @TempDir Path folder;

  @Test
  void aCardReadsBackAsItWasWritten() {
    CARD.write(folder);

    assertThat(ModelCard.read(folder)).isEqualTo(CARD);
    assertThat(folder.resolve("model.json"))
        .content()
        .contains("\"phases\"", "facebook/dinov2-small");
  }

  @Test
  void aQuickPhaseModelOfFormatOnePooledItsFrames() throws IOException {
    CARD.write(folder);
    Path file = folder.resolve("model.json");
    String onVideo = Files.readString(file).replace("\"tools\"", "null");

    Files.writeString(file, onVideo);
    assertThat(ModelCard.read(folder).settings()).doesNotContainKey(BaseWeights.POOLED);
    Files.writeString(file, onVideo.replace("\"format\" : 2", "\"format\" : 1"));
    assertThat(ModelCard.read(folder).settings()).containsEntry(BaseWeights.POOLED, "true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "format" : 2 | "format" : 3  | was saved by a newer version
          "phases"     | "phrases"     | "kind" is missing or wrong
          "first"      | null          | "name" is missing or wrong
          "seed"       | "sead"        | "snapshot.seed" is missing or wrong
          "first",     | "first"       | not valid JSON at line 4
          """)
  void aDamagedOrNewerCardIsRefusedWithThePlace(String good, String bad, String cause)
      throws IOException {
    CARD.write(folder);
    Path file = folder.resolve("model.json");
    Files.writeString(file, Files.readString(file).replace(good, bad));

    assertThatThrownBy(() -> ModelCard.read(folder))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("model.json", cause);
  }
}
