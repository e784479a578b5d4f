package org.preceptor.inference.whisper;

import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.MultiHeadAttention;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/** From a spectrogram, [frames, bands], to states, [1, frames / 2, width]. */
final class WhisperEncoder implements Layer {
  private static final int KERNEL = 3;

  private final Layer stem;
  private final Tensor positions;
  private final Layer blocks;
  private final Layer norm;

  WhisperEncoder(Parameters parameters, WhisperConfig config) {
    int width = config.width();
    stem =
        Layer.sequence(
            List.of(
                convolution(parameters.at("conv1"), config.bands(), width, 1),
                convolution(parameters.at("conv2"), width, width, 2)));
    positions =
        parameters.constant("embed_positions.weight", Init.ZEROS, config.soundPositions(), width);
    blocks = Layer.repeat(config.depth(), index -> block(parameters.at("layers", index), config));
    norm = new LayerNorm(parameters.at("layer_norm"), width);
  }

  @Override
  public Tensor apply(Tensor spectrogram) {
    Tensor tokens = stem.apply(spectrogram).plus(positions);
    return norm.apply(blocks.apply(tokens.reshape(1, tokens.size(0), -1)));
  }

  /** Along time, as a linear layer on each row with its two neighbours, and then GELU. */
  private static Layer convolution(Parameters parameters, int inputs, int outputs, int stride) {
    Tensor weight = parameters.weight("weight", Init.FAN_IN, outputs, inputs, KERNEL);
    Tensor bias = parameters.weight("bias", Init.ZEROS, outputs);
    return rows -> {
      int count = rows.size(0) / stride;
      int[] neighbours =
          IntStream.range(0, count * KERNEL).map(i -> i / KERNEL * stride + i % KERNEL).toArray();
      Tensor edge = Tensors.full(0, 1, inputs);
      Tensor windows =
          Tensors.concat(0, edge, rows, edge)
              .select(0, neighbours)
              .reshape(count, KERNEL, inputs)
              .transpose(1, 2)
              .reshape(count, -1);
      return Linear.of(weight.reshape(outputs, -1)).apply(windows).plus(bias).gelu();
    };
  }

  private static Layer block(Parameters block, WhisperConfig config) {
    int width = config.width();
    Layer attentionNorm = new LayerNorm(block.at("self_attn_layer_norm"), width);
    Layer attention =
        new MultiHeadAttention(
            new Linear(block.at("self_attn.q_proj"), width, width),
            Linear.withoutBias(block.at("self_attn.k_proj"), width, width),
            new Linear(block.at("self_attn.v_proj"), width, width),
            new Linear(block.at("self_attn.out_proj"), width, width),
            config.heads());
    Layer mlpNorm = new LayerNorm(block.at("final_layer_norm"), width);
    Layer mlp = new Mlp(block, width, config.mlpWidth(), width);
    return tokens -> {
      Tensor mixed = tokens.plus(attention.apply(attentionNorm.apply(tokens)));
      return mixed.plus(mlp.apply(mlpNorm.apply(mixed)));
    };
  }
}
