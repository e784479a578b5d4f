package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.preceptor.app.files.Folders;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.text.AtomicFile;

class WithoutANetworkTest extends OnATestHub {
  private static final String CACHED = "cache/hub/models--owner--model/snapshots/1a2b";

  @BeforeEach
  void goOffline() {
    environment.put("HF_HUB_OFFLINE", "1");
  }

  @AfterEach
  void nothingWasRequested() {
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void aCacheThatTheEnvironmentNamesIsUsedWhereItIs() {
    Path snapshot = fill(CACHED, CONTENT);
    assertThatThrownBy(this::obtain).hasMessageContaining("HF_HUB_OFFLINE");

    environment.put("HF_HOME", home.resolve("cache").toString());

    assertThat(obtain()).isEqualTo(snapshot);
  }

  @ParameterizedTest
  @CsvSource({
    CACHED + ", cache",
    CACHED + ", " + CACHED,
    "stick/model, stick/model",
    "stick/owner/model, stick"
  })
  void aFolderIsRememberedAndIsNeverDeleted(String files, String chosen) {
    Path source = fill(files, CONTENT);

    shelf().takeFrom(home.resolve(chosen), Optional.empty(), false, UNWATCHED);
    assertThat(obtain()).isEqualTo(source);

    shelf().remove(Pretrained.MINILM);
    assertThat(shelf().stock(Pretrained.MINILM).folder()).isEmpty();
    assertThat(source.resolve(WEIGHTS)).exists();
  }

  @Test
  void aCopyOutlivesTheStickThatItCameFrom() {
    Path stick = fill("any name", CONTENT);

    shelf().takeFrom(stick, Optional.of(Pretrained.MINILM), true, UNWATCHED);
    Folders.discard(stick);

    assertThat(obtain().resolve(WEIGHTS)).hasContent(CONTENT);
  }

  @Test
  void otherWeightsOfTheSameNameAreRefused() {
    Path source = fill("model", CONTENT.replace('q', 'x'));

    assertThatThrownBy(() -> shelf().takeFrom(source, Optional.empty(), false, UNWATCHED))
        .hasMessageContaining("checksum");
    assertThat(shelf().stock(Pretrained.MINILM).folder()).isEmpty();
  }

  private Path fill(String name, String weights) {
    Path folder = home.resolve(name);
    AtomicFile.write(folder.resolve("config.json"), "{}");
    AtomicFile.write(folder.resolve(WEIGHTS), weights);
    return folder;
  }
}
