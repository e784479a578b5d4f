package org.preceptor.inference.whisper;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.inference.text.KeyValueCache;
import org.preceptor.inference.text.KeyValueCache.Entries;

/** Reads one window of sound. It must not outlive the scope in which it was made. */
final class WhisperDecoding {
  /**
   * Text and timestamps, without the token that ends them.
   *
   * @param confidence the mean log-probability of a token
   */
  record Reading(List<Integer> tokens, double confidence) {}

  private final WhisperNetwork network;
  private final ControlTokens controls;
  private final List<Entries> sound;

  WhisperDecoding(WhisperNetwork network, ControlTokens controls, float[] samples) {
    this.network = network;
    this.controls = controls;
    this.sound = network.hear(samples);
  }

  /**
   * The probability that nobody speaks. It is asked with no prompt, which would suggest that
   * somebody does.
   */
  double noSpeech() {
    try (KeyValueCache cache = new KeyValueCache()) {
      float[] logits = network.logits(List.of(controls.start()), cache, sound);
      return Math.exp(Logits.logProbability(logits, controls.noSpeech()));
    }
  }

  /** Takes the likeliest token each time, up to {@code limit} of them. */
  Reading read(List<Integer> opening, int limit, Runnable beforeEachToken) {
    TimestampRules rules = new TimestampRules(controls);
    List<Integer> written = new ArrayList<>();
    double logProbability = 0;
    try (KeyValueCache cache = new KeyValueCache()) {
      List<Integer> unread = opening;
      while (written.size() < limit) {
        beforeEachToken.run();
        float[] logits = network.logits(unread, cache, sound);
        rules.apply(logits, written);
        int token = Logits.best(logits, 0, logits.length);
        logProbability += Logits.logProbability(logits, token);
        if (token == controls.end()) {
          break;
        }
        written.add(token);
        unread = List.of(token);
      }
    }
    return new Reading(written, logProbability / (written.size() + 1));
  }
}
