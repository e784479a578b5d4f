package org.preceptor.inference.whisper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.api.SpeechHints;
import org.preceptor.inference.api.SpeechModel;
import org.preceptor.inference.api.Utterance;
import org.preceptor.inference.nn.Int8Layers;
import org.preceptor.inference.nn.OnTestedDevice;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.text.KeyValueCache;
import org.preceptor.inference.text.KeyValueCache.Entries;
import org.preceptor.inference.weights.Loaded;
import org.preceptor.inference.weights.Reference;
import org.preceptor.inference.weights.Safetensors;

/** Against what {@code make_whisper_fixture.py} recorded from transformers. */
@OnTestedDevice
class WhisperTest {
  private final Path folder = Reference.folderOf("whisper");
  private final WhisperConfig config = WhisperConfig.in(folder);
  private final ControlTokens controls = ControlTokens.in(folder);
  private final List<Integer> opening =
      controls.opening(controls.language("en"), List.of(70, 71, 72));
  private Scope scope;

  @BeforeEach
  void open() {
    scope = Scope.open();
  }

  @AfterEach
  void close() {
    scope.close();
  }

  @Test
  void theSpectrogramMatches() {
    try (Parameters keeper = Parameters.fresh()) {
      assertThat(new LogMel(keeper, config).of(expected("samples")).toFloats())
          .containsExactly(expected("spectrogram"), within(1e-4f));
    }
  }

  @Test
  void theLogitsMatchTokenByToken() {
    assertThat(logits(false)).containsExactly(expected("logits"), within(1e-3f));
  }

  @Test
  void int8WeightsStayClose() {
    // The logits run from about -12 to 12.
    assertThat(logits(Int8Layers.areAvailable())).containsExactly(expected("logits"), within(0.3f));
  }

  @Test
  void itWritesTheSameTextAndTimestamps() {
    try (Loaded<WhisperNetwork> loaded = load(false)) {
      WhisperDecoding decoding =
          new WhisperDecoding(loaded.network(), controls, expected("samples"));

      assertThat(decoding.read(opening, 24, () -> {}).tokens()).isEqualTo(written());
      assertThat(Math.log(decoding.noSpeech())).isCloseTo(expected("no_speech")[0], within(1e-3));
    }
  }

  @Test
  void aReadingThatGoesRoundInCirclesGivesNoWords() {
    float[] sound = new float[10 * Sound.SAMPLES_PER_SECOND];
    FloatBuffer.wrap(sound)
        .position(3 * Sound.SAMPLES_PER_SECOND)
        .put(Arrays.copyOf(expected("samples"), 12_000));
    for (int i = 0; i < sound.length; i++) {
      sound[i] *= (float) Math.sin(i / 1000.0);
    }
    try (SpeechModel model = new WhisperTranscriber(folder)) {
      List<Utterance> said =
          model.transcribe(
              Sound.of(sound),
              new SpeechHints("en", List.of("<|de|>", "duct")),
              (activity, fraction) -> {});

      assertThat(said).isEmpty();
    }
  }

  @Test
  void anUnknownLanguageIsRefused() {
    assertThatThrownBy(() -> controls.language("english"))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining("no language \"english\"");
  }

  private float[] logits(boolean int8) {
    try (Loaded<WhisperNetwork> loaded = load(int8);
        KeyValueCache cache = new KeyValueCache()) {
      List<Entries> sound = loaded.network().hear(expected("samples"));
      FloatBuffer all = FloatBuffer.allocate(4 * config.vocabulary());
      all.put(loaded.network().logits(opening, cache, sound));
      written()
          .subList(0, 3)
          .forEach(token -> all.put(loaded.network().logits(List.of(token), cache, sound)));
      return all.array();
    }
  }

  private Loaded<WhisperNetwork> load(boolean int8) {
    return Loaded.from(folder, weights -> new WhisperNetwork(weights, config, int8));
  }

  private List<Integer> written() {
    float[] tokens = expected("written");
    return IntStream.range(0, tokens.length).mapToObj(i -> (int) tokens[i]).toList();
  }

  private float[] expected(String name) {
    try (Safetensors file = Safetensors.open(folder.resolve("expected.safetensors"))) {
      return file.read(name).toFloats();
    }
  }
}
