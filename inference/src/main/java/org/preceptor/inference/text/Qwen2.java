package org.preceptor.inference.text;

import java.util.Optional;
import java.util.Set;

/** Qwen2 and Qwen2.5 (Yang et al., 2024). The tiny preset's decoder is one of these. */
public final class Qwen2 {
  private Qwen2() {}

  /** One that is small enough to train from nothing. */
  public static Architecture tiny(int vocabulary, int width, int depth, int heads) {
    return new Architecture(
        vocabulary,
        width,
        depth,
        heads,
        heads / 2,
        2 * width,
        1e-6,
        Rotary.frequencies(width / heads, 10_000),
        Set.of(Architecture.Trait.TIED_HEAD, Architecture.Trait.BIASED_QUERY_KEY_VALUE),
        Optional.empty());
  }

  static Architecture read(ConfigFile config) {
    config.requireOff("use_sliding_window");
    config.ropeType();
    return config.sized(
        config.frequencies(),
        false,
        Set.of(Architecture.Trait.BIASED_QUERY_KEY_VALUE),
        Optional.empty());
  }
}
