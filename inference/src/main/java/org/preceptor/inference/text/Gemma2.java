package org.preceptor.inference.text;

import java.util.Optional;
import java.util.Set;
import org.preceptor.inference.text.Architecture.Trait;

/** Gemma 2 (Gemma Team, 2024). */
final class Gemma2 {
  private Gemma2() {}

  static Architecture read(ConfigFile config) {
    config.requireOff("attention_bias");
    config.ropeType();
    return config.sized(
        config.frequencies(),
        true,
        Set.of(
            Trait.SCALED_EMBEDDINGS, Trait.SANDWICH_NORMS, Trait.NORMS_AROUND_ONE, Trait.GELU_GATE),
        Optional.of(
            new Architecture.Limits(
                1 / Math.sqrt(config.positive("query_pre_attn_scalar")),
                config.positive("attn_logit_softcapping"),
                config.positive("final_logit_softcapping"),
                config.size("sliding_window"))));
  }
}
