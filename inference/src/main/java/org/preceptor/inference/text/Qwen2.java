package org.preceptor.inference.text;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.RmsNorm;
import org.preceptor.inference.nn.Tensor;

/**
 * The Qwen2 decoder (Yang et al., 2024) with transformers' names for its weights, and an output
 * layer tied to its embeddings. It takes embeddings rather than tokens, so that a video's prefix
 * can stand before the text.
 */
public final class Qwen2 {
  /** Its size. Several query heads share each of the {@code keyHeads}. */
  public record Config(
      int vocabulary,
      int width,
      int depth,
      int heads,
      int keyHeads,
      int mlpWidth,
      double ropeBase,
      double epsilon) {
    int headWidth() {
      return width / heads;
    }
  }

  private final Config config;
  private final Tensor embeddings;
  private final List<Qwen2Block> blocks;
  private final RmsNorm norm;

  /** A decoder with {@code lora} beside each of its seven projections. */
  public Qwen2(Parameters parameters, Config config, Lora lora) {
    Parameters model = parameters.at("model");
    this.config = config;
    this.embeddings =
        model.weight("embed_tokens.weight", Init.normal(0.1), config.vocabulary(), config.width());
    this.blocks =
        IntStream.range(0, config.depth())
            .mapToObj(i -> new Qwen2Block(model.at("layers", i), config, lora.at("layers." + i)))
            .toList();
    this.norm = new RmsNorm(model.at("norm"), config.width(), config.epsilon());
  }

  /** As [1, tokens, width]. */
  public Tensor embed(int... tokens) {
    return embeddings.select(0, tokens).reshape(1, tokens.length, config.width());
  }

  /** The final states of whole sequences, [batch, length, width], each seeing only its past. */
  public Tensor states(Tensor embedded) {
    try (KeyValueCache cache = new KeyValueCache()) {
      return states(embedded, cache);
    }
  }

  /** Continues the sequence that {@code cache} holds: by any length at first, then by one. */
  public Tensor states(Tensor embedded, KeyValueCache cache) {
    if (cache.length() > 0 && embedded.size(1) != 1) {
      throw new IllegalArgumentException("A cached sequence grows by one token at a time");
    }
    Rotary rotary = Rotary.at(cache.length(), embedded.size(1), config);
    Tensor hidden = embedded;
    for (int layer = 0; layer < blocks.size(); layer++) {
      hidden = blocks.get(layer).apply(hidden, rotary, cache.layer(layer));
    }
    return norm.apply(hidden);
  }

  /** From states to a score for each token that could come next. */
  public Tensor logits(Tensor states) {
    return Linear.of(embeddings).apply(states);
  }
}
