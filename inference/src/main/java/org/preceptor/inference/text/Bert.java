package org.preceptor.inference.text;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.MultiHeadAttention;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;

/** A BERT encoder (Devlin et al., 2019) with transformers' names for its weights. */
final class Bert {
  /** The fields of its {@code config.json} that shape the network. */
  record Config(
      @JsonProperty("vocab_size") int vocabulary,
      @JsonProperty("hidden_size") int width,
      @JsonProperty("num_hidden_layers") int depth,
      @JsonProperty("num_attention_heads") int heads,
      @JsonProperty("intermediate_size") int mlpWidth,
      @JsonProperty("max_position_embeddings") int maxLength,
      @JsonProperty("type_vocab_size") int tokenTypes,
      @JsonProperty("layer_norm_eps") double epsilon) {
    Config {
      if (IntStream.of(vocabulary, width, depth, heads, mlpWidth, maxLength, tokenTypes)
              .anyMatch(size -> size < 1)
          || width % heads != 0) {
        throw new IllegalArgumentException("Sizes are positive, and the heads divide the width");
      }
    }

    /** The same network without its later layers. */
    Config upTo(int layers) {
      return new Config(vocabulary, width, layers, heads, mlpWidth, maxLength, tokenTypes, epsilon);
    }
  }

  private final Tensor words;
  private final Tensor positions;
  private final Tensor types;
  private final LayerNorm norm;
  private final Layer blocks;

  Bert(Parameters parameters, Config config) {
    Parameters embeddings = parameters.at("embeddings");
    Init init = Init.normal(0.02);
    int width = config.width();
    this.words = embeddings.weight("word_embeddings.weight", init, config.vocabulary(), width);
    this.positions =
        embeddings.weight("position_embeddings.weight", init, config.maxLength(), width);
    this.types =
        embeddings.weight("token_type_embeddings.weight", init, config.tokenTypes(), width);
    this.norm = new LayerNorm(embeddings.at("LayerNorm"), width, config.epsilon());
    this.blocks =
        Layer.repeat(config.depth(), i -> block(parameters.at("encoder.layer", i), config));
  }

  /** The last layer's states for one text, as [1, tokens, width]. */
  Tensor apply(int[] tokens) {
    Tensor embedded =
        words
            .select(0, tokens)
            .plus(types.slice(0, 0, 1))
            .plus(positions.slice(0, 0, tokens.length));
    return blocks.apply(norm.apply(embedded).reshape(1, tokens.length, -1));
  }

  private static Layer block(Parameters parameters, Config config) {
    int width = config.width();
    Layer attention =
        new MultiHeadAttention(
            parameters.at("attention.self"),
            parameters.at("attention.output.dense"),
            width,
            config.heads());
    Layer attentionNorm =
        new LayerNorm(parameters.at("attention.output.LayerNorm"), width, config.epsilon());
    Layer expand = new Linear(parameters.at("intermediate.dense"), width, config.mlpWidth());
    Layer contract = new Linear(parameters.at("output.dense"), config.mlpWidth(), width);
    Layer mlpNorm = new LayerNorm(parameters.at("output.LayerNorm"), width, config.epsilon());
    return tokens -> {
      Tensor mixed = attentionNorm.apply(tokens.plus(attention.apply(tokens)));
      return mlpNorm.apply(mixed.plus(contract.apply(expand.apply(mixed).gelu())));
    };
  }
}
