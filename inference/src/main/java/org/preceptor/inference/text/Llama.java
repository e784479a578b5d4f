package org.preceptor.inference.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Llama 3.2 (Grattafiori et al., 2024), and so SmolLM2. */
final class Llama {
  private Llama() {}

  static Architecture read(ConfigFile config) {
    config.requireOff("attention_bias", "mlp_bias");
    List<Double> frequencies = config.frequencies();
    if (config.ropeType("llama3").equals("llama3")) {
      frequencies = frequencies.stream().map(each -> stretched(each, config.rope())).toList();
    }
    return config.sized(frequencies, false, Set.of(), Optional.empty());
  }

  /** Slows the rotations that made few turns over the original context, and keeps the fast ones. */
  private static double stretched(double frequency, ConfigFile scaling) {
    double turns = scaling.size("original_max_position_embeddings") * frequency / (2 * Math.PI);
    double few = scaling.positive("low_freq_factor");
    double many = scaling.positive("high_freq_factor");
    double kept = Math.max(0, Math.min(1, (turns - few) / (many - few)));
    return frequency * (kept + (1 - kept) / scaling.positive("factor"));
  }
}
