package org.preceptor.inference.whisper;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.api.RefusedException;

/**
 * The tokens that steer the decoder, from {@code generation_config.json}. The vocabulary holds
 * text, then {@code end}, then the other controls, and last the timestamps.
 *
 * @param barred those that write what is not speech, such as brackets and musical notes
 */
record ControlTokens(
    @JsonProperty("eos_token_id") int end,
    @JsonProperty("decoder_start_token_id") int start,
    @JsonProperty("prev_sot_token_id") int previous,
    @JsonProperty("no_timestamps_token_id") int noTimestamps,
    @JsonProperty("lang_to_id") Map<String, Integer> languages,
    @JsonProperty("task_to_id") Tasks tasks,
    @JsonProperty("suppress_tokens") List<Integer> barred,
    @JsonProperty("max_initial_timestamp_index") int latestFirstTimestamp) {
  record Tasks(int transcribe) {}

  static ControlTokens in(Path folder) {
    return ModelJson.read(folder.resolve("generation_config.json"), ControlTokens.class);
  }

  int noSpeech() {
    return noTimestamps - 1;
  }

  int firstTimestamp() {
    return noTimestamps + 1;
  }

  boolean isText(int token) {
    return token < end;
  }

  boolean isTimestamp(int token) {
    return token > noTimestamps;
  }

  /** The token of a language, given by a code such as {@code en}. */
  int language(String code) {
    Integer token = languages.get("<|" + code + "|>");
    if (token == null) {
      throw new RefusedException(
          "Whisper knows no language \"%s\". Give a code such as en, de or fr.".formatted(code));
    }
    return token;
  }

  /** What the decoder reads first. It takes the {@code prompt} for what was said just before. */
  List<Integer> opening(int language, List<Integer> prompt) {
    List<Integer> tokens = new ArrayList<>();
    if (!prompt.isEmpty()) {
      tokens.add(previous);
      tokens.addAll(prompt);
    }
    tokens.addAll(List.of(start, language, tasks.transcribe()));
    return tokens;
  }
}
