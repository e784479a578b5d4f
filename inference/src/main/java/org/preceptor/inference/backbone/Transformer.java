package org.preceptor.inference.backbone;

import java.util.List;
import java.util.stream.Stream;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.MultiHeadAttention;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/**
 * The shape of a stack of pre-norm transformer blocks, and the ways that their weights are named.
 */
public record Transformer(
    int width, int depth, int heads, int mlpWidth, double epsilon, Layer activation) {
  /** ViT-B's sizes stand in for any that are left out. */
  static Transformer of(EncoderConfig sizes, double epsilon, String activation) {
    int width = sizes.whole("hidden_size", 768);
    return new Transformer(
        width,
        sizes.whole("num_hidden_layers", 12),
        sizes.divisor("num_attention_heads", 12, width),
        sizes.whole("intermediate_size", 3072),
        sizes.positive("layer_norm_eps", epsilon),
        sizes.activation(activation));
  }

  LayerNorm norm(Parameters parameters) {
    return new LayerNorm(parameters, width, epsilon);
  }

  /**
   * The blocks of transformers' ViT and ViViT, from [batch, tokens, width] to the normed first
   * token.
   */
  Layer vit(Parameters parameters) {
    Layer blocks = Layer.repeat(depth, index -> vitBlock(parameters.at("encoder.layer", index)));
    Layer norm = norm(parameters.at("layernorm"));
    return tokens -> norm.apply(blocks.apply(tokens).slice(1, 0, 1)).reshape(-1, width);
  }

  /** One block of CLIP. */
  public Layer clipBlock(Parameters parameters) {
    return block(
        norm(parameters.at("layer_norm1")),
        clipAttention(parameters.at("self_attn")),
        norm(parameters.at("layer_norm2")),
        mlp(parameters.at("mlp.fc1"), parameters.at("mlp.fc2")));
  }

  Layer clipAttention(Parameters parameters) {
    List<Linear> maps =
        Stream.of("q_proj", "k_proj", "v_proj", "out_proj")
            .map(name -> new Linear(parameters.at(name), width, width))
            .toList();
    return new MultiHeadAttention(maps.get(0), maps.get(1), maps.get(2), maps.get(3), heads);
  }

  static Layer block(Layer attentionNorm, Layer attention, Layer mlpNorm, Layer mlp) {
    return tokens -> {
      Tensor mixed = tokens.plus(attention.apply(attentionNorm.apply(tokens)));
      return mixed.plus(mlp.apply(mlpNorm.apply(mixed)));
    };
  }

  private Layer vitBlock(Parameters parameters) {
    return block(
        norm(parameters.at("layernorm_before")),
        new MultiHeadAttention(
            parameters.at("attention.attention"),
            parameters.at("attention.output.dense"),
            width,
            heads),
        norm(parameters.at("layernorm_after")),
        mlp(parameters.at("intermediate.dense"), parameters.at("output.dense")));
  }

  private Layer mlp(Parameters expand, Parameters contract) {
    return Layer.sequence(
        List.of(
            new Linear(expand, width, mlpWidth),
            activation,
            new Linear(contract, mlpWidth, width)));
  }
}
