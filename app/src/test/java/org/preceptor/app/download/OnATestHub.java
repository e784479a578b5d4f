package org.preceptor.app.download;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.Pretrained;

/** Gives each test a hub with one small model, which stands in for MiniLM. */
abstract class OnATestHub {
  static final String WEIGHTS = "model.safetensors";

  /** The second example of SHA-256 in FIPS 180-2, with its digest. */
  static final String CONTENT = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";

  static final String CHECKSUM = "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1";
  static final Monitor UNWATCHED = (activity, fraction) -> {};

  final TestHub hub = new TestHub();
  final Map<String, String> environment = new HashMap<>(Map.of("HF_ENDPOINT", hub.address() + "/"));

  @TempDir Path home;
  Publication publication =
      new Publication(
          "owner/model", "main", List.of("config.json", WEIGHTS), 56, Optional.of(CHECKSUM));

  @BeforeEach
  final void publish() {
    hub.files.putAll(Map.of("config.json", "{}", WEIGHTS, CONTENT));
    // Keeps out the login of whoever runs the tests.
    environment.put("XDG_CACHE_HOME", home.resolve("caches").toString());
  }

  @AfterEach
  final void stop() {
    hub.close();
  }

  PretrainedWeights shelf() {
    return new PretrainedWeights(
        home.resolve("downloads"),
        environment,
        Duration.ofSeconds(2),
        weights -> weights == Pretrained.MINILM ? publication : Publication.of(weights));
  }

  Path obtain() {
    return obtain(UNWATCHED);
  }

  Path obtain(Monitor monitor) {
    return shelf()
        .obtain(List.of(Pretrained.MINILM), asked -> true, monitor)
        .get(Pretrained.MINILM);
  }

  /** The download fails for this cause, and leaves nothing that would be taken for the weights. */
  void assertFails(String cause) {
    assertThatThrownBy(this::obtain)
        .isInstanceOf(DownloadFailedException.class)
        .hasMessageContainingAll("owner/model", cause);
    assertThat(home.resolve("downloads/owner/model")).doesNotExist();
  }
}
