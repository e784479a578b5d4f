package org.preceptor.inference.text;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.CompactLayers;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.Architecture.Trait;

/**
 * A decoder-only transformer, with transformers' names for its weights. It takes embeddings rather
 * than tokens, so that a video's prefix can stand among the text.
 */
public final class Decoder {
  static final String EMBEDDINGS = "model.embed_tokens.weight";

  private final Architecture architecture;
  private final Tensor embeddings;
  private final List<DecoderBlock> blocks;
  private final Layer norm;
  private final Layer head;
  private final boolean compact;

  private Decoder(
      Architecture architecture,
      Tensor embeddings,
      List<DecoderBlock> blocks,
      Layer norm,
      Layer head,
      boolean compact) {
    this.compact = compact;
    this.architecture = architecture;
    this.embeddings = embeddings;
    this.blocks = blocks;
    this.norm = norm;
    this.head = head;
  }

  /** Makes or loads one. */
  public static Decoder of(Parameters parameters, Architecture architecture) {
    Tensor embeddings = embeddings(parameters, architecture);
    return new Decoder(
        architecture,
        embeddings,
        blocks(parameters, architecture, (block, layer) -> Projection.exact(block)),
        architecture.norm(parameters.at("model.norm")),
        architecture.has(Trait.TIED_HEAD)
            ? Linear.of(embeddings)
            : Linear.withoutBias(
                parameters.at("lm_head"), architecture.width(), architecture.vocabulary()),
        false);
  }

  /** Loads one that only writes: with {@code lora} merged in, and its weights rounded. */
  public static Decoder compact(Parameters parameters, Architecture architecture, Lora lora) {
    Tensor embeddings = embeddings(parameters, architecture);
    CompactLayers layers = CompactLayers.forDevice(parameters.at("compact"));
    Tensor head =
        architecture.has(Trait.TIED_HEAD)
            ? embeddings
            : parameters.read("lm_head.weight", embeddings.shape());
    return new Decoder(
        architecture,
        embeddings,
        blocks(
            parameters,
            architecture,
            (block, layer) -> Projection.compact(block, lora.at("layers." + layer), layers)),
        architecture.norm(parameters.at("model.norm")),
        layers.of(head, Tensors.full(0)),
        true);
  }

  private static Tensor embeddings(Parameters parameters, Architecture architecture) {
    return parameters.weight(
        EMBEDDINGS, Init.normal(0.1), architecture.vocabulary(), architecture.width());
  }

  private static List<DecoderBlock> blocks(
      Parameters parameters,
      Architecture architecture,
      BiFunction<Parameters, Integer, Projection.Maker> projections) {
    return IntStream.range(0, architecture.depth())
        .mapToObj(
            layer -> {
              Parameters block = parameters.at("model.layers", layer);
              return DecoderBlock.of(block, architecture, layer, projections.apply(block, layer));
            })
        .toList();
  }

  /** Whether it was loaded with its LoRA, to write and never to learn. */
  public boolean isCompact() {
    return compact;
  }

  /** The same weights, with {@code lora} beside each block's seven projections. */
  public Decoder adapted(Lora lora) {
    List<DecoderBlock> adapted =
        IntStream.range(0, blocks.size())
            .mapToObj(layer -> blocks.get(layer).adapted(lora.at("layers." + layer)))
            .toList();
    return new Decoder(architecture, embeddings, adapted, norm, head, compact);
  }

  public int width() {
    return architecture.width();
  }

  /** As [1, tokens, width]. */
  public Tensor embed(int... tokens) {
    Tensor rows = embeddings.select(0, tokens).reshape(1, tokens.length, width());
    return architecture.has(Trait.SCALED_EMBEDDINGS) ? rows.times(Math.sqrt(width())) : rows;
  }

  /** The final states of whole sequences, [batch, length, width], each seeing only its past. */
  public Tensor states(Tensor embedded) {
    try (KeyValueCache cache = new KeyValueCache()) {
      return states(embedded, cache);
    }
  }

  /** Continues the sequences that {@code cache} holds: by any length at first, then by one. */
  Tensor states(Tensor embedded, KeyValueCache cache) {
    if (cache.length() > 0 && embedded.size(1) != 1) {
      throw new IllegalArgumentException("A cached sequence grows by one token at a time");
    }
    Rotary rotary = Rotary.at(cache.length(), embedded.size(1), architecture.frequencies());
    Layer stack =
        Layer.repeat(
            blocks.size(),
            layer -> tokens -> blocks.get(layer).apply(tokens, rotary, cache.layer(layer)));
    return norm.apply(stack.apply(embedded));
  }

  /** From states to a score for each token that could come next. */
  public Tensor logits(Tensor states) {
    Tensor logits = head.apply(states);
    return architecture
        .limits()
        .map(limits -> Architecture.capped(logits, limits.logitCap()))
        .orElse(logits);
  }
}
