package org.preceptor.inference.whisper;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import org.preceptor.inference.api.ModelJson;

/**
 * The network's sizes, from its {@code config.json}. Its encoder and its decoder are of one size.
 */
record WhisperConfig(
    @JsonProperty("num_mel_bins") int bands,
    @JsonProperty("d_model") int width,
    @JsonProperty("encoder_layers") int depth,
    @JsonProperty("encoder_attention_heads") int heads,
    @JsonProperty("encoder_ffn_dim") int mlpWidth,
    @JsonProperty("max_source_positions") int soundPositions,
    @JsonProperty("max_target_positions") int textPositions,
    @JsonProperty("vocab_size") int vocabulary) {
  /** The samples that one of the encoder's positions, or one step of the timestamps, stands for. */
  static final int SAMPLES_PER_POSITION = 2 * LogMel.HOP;

  WhisperConfig {
    if (depth < 1 || heads < 1 || width % heads != 0) {
      throw new IllegalArgumentException("No network has these sizes");
    }
  }

  static WhisperConfig in(Path folder) {
    return ModelJson.read(folder.resolve("config.json"), WhisperConfig.class);
  }

  /** How much sound it takes at once: 30 seconds in the published models. */
  int windowSamples() {
    return soundPositions * SAMPLES_PER_POSITION;
  }
}
