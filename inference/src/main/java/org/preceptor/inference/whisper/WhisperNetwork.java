package org.preceptor.inference.whisper;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Int8Layers;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.KeyValueCache;
import org.preceptor.inference.text.KeyValueCache.Entries;
import org.preceptor.inference.whisper.WhisperDecoderBlock.Packer;

/** Whisper's encoder and decoder, with transformers' names for their weights. */
final class WhisperNetwork {
  private final LogMel spectrogram;
  private final WhisperEncoder encoder;
  private final Tensor embeddings;
  private final Tensor positions;
  private final List<WhisperDecoderBlock> blocks;
  private final Layer norm;
  private final Layer head;

  /** With {@code int8}, the weights that each token must read take a quarter of the room. */
  WhisperNetwork(Parameters parameters, WhisperConfig config, boolean int8) {
    Parameters decoder = parameters.at("model.decoder");
    Int8Layers rounded = new Int8Layers(parameters.at("int8"));
    Packer packer =
        int8 ? (owner, weight, bias) -> rounded.of(weight, bias) : WhisperNetwork::exact;
    spectrogram = new LogMel(parameters.at("spectrogram"), config);
    encoder = new WhisperEncoder(parameters.at("model.encoder"), config);
    embeddings =
        decoder.weight("embed_tokens.weight", Init.ZEROS, config.vocabulary(), config.width());
    positions =
        decoder.weight(
            "embed_positions.weight", Init.ZEROS, config.textPositions(), config.width());
    blocks =
        IntStream.range(0, config.depth())
            .mapToObj(index -> new WhisperDecoderBlock(decoder.at("layers", index), config, packer))
            .toList();
    norm = new LayerNorm(decoder.at("layer_norm"), config.width());
    head = int8 ? rounded.of(embeddings, Tensors.full(0)) : Linear.of(embeddings);
  }

  /**
   * What each block of the decoder needs of at most a window of sound. It is of the current scope.
   */
  List<Entries> hear(float[] samples) {
    Tensor states = Scope.tidy(() -> encoder.apply(spectrogram.of(samples)));
    return blocks.stream().map(block -> block.hear(states)).toList();
  }

  /** Adds tokens to the text that {@code cache} holds, and scores each that could come next. */
  float[] logits(List<Integer> tokens, KeyValueCache cache, List<Entries> sound) {
    try (Scope scope = Scope.open()) {
      int length = tokens.size();
      Tensor states =
          embeddings
              .select(0, tokens.stream().mapToInt(Integer::intValue).toArray())
              .plus(positions.slice(0, cache.length(), cache.length() + length))
              .reshape(1, length, -1);
      for (int index = 0; index < blocks.size(); index++) {
        states = blocks.get(index).apply(states, cache.layer(index), sound.get(index));
      }
      return head.apply(norm.apply(states.slice(1, length - 1, length))).toFloats();
    }
  }

  private static Layer exact(Parameters owner, Tensor weight, Tensor bias) {
    Layer product = Linear.of(owner.keep("weight", weight));
    Tensor shift = owner.keep("bias", bias);
    return input -> product.apply(input).plus(shift);
  }
}
