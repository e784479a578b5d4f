package org.preceptor.inference.text;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.RmsNorm;
import org.preceptor.inference.nn.Tensor;

/**
 * The size and variant of a {@link Decoder}.
 *
 * @param keyHeads several query heads share each of these
 * @param frequencies the angle by which each pair of a head's values turns from token to token
 */
public record Architecture(
    int vocabulary,
    int width,
    int depth,
    int heads,
    int keyHeads,
    int mlpWidth,
    double epsilon,
    List<Double> frequencies,
    Set<Trait> traits,
    Optional<Limits> limits) {

  /** The ways in which the families differ from a plain Llama. */
  public enum Trait {
    /** The output layer is the embedding matrix. */
    TIED_HEAD,
    BIASED_QUERY_KEY_VALUE,
    /** Embeddings are multiplied by the root of the width. */
    SCALED_EMBEDDINGS,
    /** Attention and the feed-forward network have a norm after them, as well as before. */
    SANDWICH_NORMS,
    /** A norm's weights are stored less one. */
    NORMS_AROUND_ONE,
    /** The feed-forward gate is GELU rather than SiLU. */
    GELU_GATE
  }

  /**
   * How Gemma 2 restrains its attention and its output.
   *
   * @param queryScale what attention scores are multiplied by
   * @param scoreCap the bound that attention scores approach smoothly
   * @param logitCap the same for the output
   * @param window how many tokens back the even layers see
   */
  public record Limits(double queryScale, double scoreCap, double logitCap, int window) {}

  /** How many weights it has, leaving out the few in norms and biases. */
  public long parameters() {
    long attention = 2L * (heads + keyHeads) * headWidth();
    long embeddings = (has(Trait.TIED_HEAD) ? 1L : 2L) * vocabulary;
    return width * (embeddings + depth * (attention + 3L * mlpWidth));
  }

  int headWidth() {
    return 2 * frequencies.size();
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  Layer norm(Parameters parameters) {
    return has(Trait.NORMS_AROUND_ONE)
        ? RmsNorm.aroundOne(parameters, width, epsilon)
        : new RmsNorm(parameters, width, epsilon);
  }

  /** Squeezes values smoothly into the range from {@code -cap} to {@code cap}. */
  static Tensor capped(Tensor values, double cap) {
    return values.times(1 / cap).tanh().times(cap);
  }
}
