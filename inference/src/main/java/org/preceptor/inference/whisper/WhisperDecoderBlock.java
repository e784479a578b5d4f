package org.preceptor.inference.whisper;

import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.text.KeyValueCache.Entries;
import org.preceptor.inference.text.KeyValueCache.History;

/** Attention to the text so far, attention to the sound, and a feed-forward network. */
final class WhisperDecoderBlock {
  /** Makes a linear layer of a stored weight, [outputs, inputs], and its bias. */
  interface Packer {
    Layer pack(Parameters owner, Tensor weight, Tensor bias);
  }

  private final Parameters block;
  private final Packer packer;
  private final int heads;
  private final Layer textNorm;
  private final Layer textQuery;
  private final Layer textKey;
  private final Layer textValue;
  private final Layer textOutput;
  private final Layer soundNorm;
  private final Layer soundQuery;
  private final Layer soundKey;
  private final Layer soundValue;
  private final Layer soundOutput;
  private final Layer mlpNorm;
  private final Layer widen;
  private final Layer narrow;

  WhisperDecoderBlock(Parameters block, WhisperConfig config, Packer packer) {
    this.block = block;
    this.packer = packer;
    int width = config.width();
    heads = config.heads();
    textNorm = new LayerNorm(block.at("self_attn_layer_norm"), width);
    textQuery = linear("self_attn.q_proj", width, width);
    Parameters key = block.at("self_attn.k_proj");
    textKey = packer.pack(key, key.read("weight", width, width), Tensors.full(0));
    textValue = linear("self_attn.v_proj", width, width);
    textOutput = linear("self_attn.out_proj", width, width);
    soundNorm = new LayerNorm(block.at("encoder_attn_layer_norm"), width);
    soundQuery = linear("encoder_attn.q_proj", width, width);
    soundKey = Linear.withoutBias(block.at("encoder_attn.k_proj"), width, width);
    soundValue = new Linear(block.at("encoder_attn.v_proj"), width, width);
    soundOutput = linear("encoder_attn.out_proj", width, width);
    mlpNorm = new LayerNorm(block.at("final_layer_norm"), width);
    widen = linear("fc1", width, config.mlpWidth());
    narrow = linear("fc2", config.mlpWidth(), width);
  }

  /** The keys and values of the encoder's states, which serve every token. */
  Entries hear(Tensor states) {
    return new Entries(split(soundKey, states), split(soundValue, states));
  }

  /** Continues the text that {@code history} holds: by any length at first, then by one. */
  Tensor apply(Tensor tokens, History history, Entries sound) {
    Tensor read = tokens.plus(attendToText(textNorm.apply(tokens), history));
    Tensor heard = read.plus(attendToSound(soundNorm.apply(read), sound));
    return heard.plus(narrow.apply(widen.apply(mlpNorm.apply(heard)).gelu()));
  }

  private Tensor attendToText(Tensor tokens, History history) {
    Tensor queries = split(textQuery, tokens);
    Entries all = history.append(split(textKey, tokens), split(textValue, tokens));
    return textOutput.apply(
        Heads.merge(
            tokens.size(1) == 1
                ? Heads.attend(queries, all.keys(), all.values())
                : Heads.attendCausally(queries, all.keys(), all.values())));
  }

  private Tensor attendToSound(Tensor tokens, Entries sound) {
    return soundOutput.apply(
        Heads.merge(Heads.attend(split(soundQuery, tokens), sound.keys(), sound.values())));
  }

  private Tensor split(Layer projection, Tensor tokens) {
    return Heads.split(projection.apply(tokens), heads);
  }

  private Layer linear(String name, int inputs, int outputs) {
    try (Scope scope = Scope.open()) {
      Parameters own = block.at(name);
      return packer.pack(own, own.read("weight", outputs, inputs), own.read("bias", outputs));
    }
  }
}
