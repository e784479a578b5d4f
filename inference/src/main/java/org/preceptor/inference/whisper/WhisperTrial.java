package org.preceptor.inference.whisper;

import java.util.List;
import org.preceptor.inference.api.Sound;
import org.preceptor.inference.nn.Int8Layers;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.text.KeyValueCache;

/** Whisper at the base model's width, with a small vocabulary, for checking a device. */
public final class WhisperTrial {
  private final WhisperNetwork network;
  private final int samples;

  /** If not {@code exact}, it rounds as it does in real work on the device in use. */
  public WhisperTrial(Parameters weights, int depth, int seconds, boolean exact) {
    samples = seconds * Sound.SAMPLES_PER_SECOND;
    int positions = samples / WhisperConfig.SAMPLES_PER_POSITION;
    WhisperConfig config = new WhisperConfig(80, 512, depth, 8, 2048, positions, 8, 256);
    network = new WhisperNetwork(weights, config, !exact && Int8Layers.areAvailable());
  }

  /** The scores of the first word that it would write on hearing a rising tone. */
  public float[] hear() {
    float[] tone = new float[samples];
    for (int at = 0; at < samples; at++) {
      tone[at] = (float) Math.sin((double) at * at / samples);
    }
    try (KeyValueCache cache = new KeyValueCache()) {
      return network.logits(List.of(1, 2, 3), cache, network.hear(tone));
    }
  }
}
