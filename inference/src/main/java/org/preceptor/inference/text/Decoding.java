package org.preceptor.inference.text;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.preceptor.inference.nn.Tensor;

/** A way to choose what a decoder writes. */
public abstract sealed class Decoding permits TokenByToken, BeamSearch {
  Decoding() {}

  /** Always takes the likeliest token. */
  public static Decoding greedy() {
    return new TokenByToken(() -> TokenByToken::likeliest);
  }

  /** Follows the {@code width} likeliest sequences, and returns the best for its length. */
  public static Decoding beam(int width) {
    return new BeamSearch(width);
  }

  /**
   * Draws each token from the likeliest ones that together hold {@code topP} of the probability. A
   * seed always gives the same text for the same prompt.
   */
  public static Decoding sampled(double temperature, double topP, long seed) {
    return new TokenByToken(() -> new Nucleus(temperature, topP, new Random(seed)));
  }

  /**
   * Continues a prompt of [1, length, width] with from one to {@code maxTokens} tokens.
   *
   * @param settled is given, after each step, the tokens that are sure to start the result; it
   *     cancels by throwing
   */
  public final List<Integer> write(
      Decoder decoder,
      Tokenizer tokenizer,
      Tensor prompt,
      int maxTokens,
      Consumer<List<Integer>> settled) {
    try (Continuation continuation = new Continuation(decoder, tokenizer)) {
      continuation.start(prompt);
      return search(continuation, maxTokens, settled);
    }
  }

  abstract List<Integer> search(
      Continuation continuation, int maxTokens, Consumer<List<Integer>> settled);
}
