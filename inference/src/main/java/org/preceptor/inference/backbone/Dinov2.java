package org.preceptor.inference.backbone;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.preceptor.inference.api.ModelJson;
import org.preceptor.inference.nn.Convolution;
import org.preceptor.inference.nn.FrozenLayers;
import org.preceptor.inference.nn.Images;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Loaded;

/**
 * DINOv2 (Oquab et al., 2024) with transformers' names for its weights, from [batch, height, width,
 * 3] to the class token beside the mean patch token, [batch, 2 × width].
 */
public final class Dinov2 implements PictureNetwork, PatchNetwork {
  /** The fields of its {@code config.json} that shape the network. */
  public record Config(
      @JsonProperty("hidden_size") int width,
      @JsonProperty("num_hidden_layers") int depth,
      @JsonProperty("num_attention_heads") int heads,
      @JsonProperty("mlp_ratio") int mlpRatio,
      @JsonProperty("image_size") int imageSize,
      @JsonProperty("patch_size") int patchSize,
      @JsonProperty("layer_norm_eps") double epsilon) {}

  private final int width;
  private final int grid;
  private final int patchSize;
  private final Convolution patches;
  private final Tensor classToken;
  private final Tensor positions;
  private final Layer blocks;
  private final LayerNorm norm;

  public Dinov2(Parameters parameters, Config config) {
    this(parameters, config, FrozenLayers.EXACT);
  }

  public Dinov2(Parameters parameters, Config config, FrozenLayers frozen) {
    Parameters embeddings = parameters.at("embeddings");
    this.width = config.width();
    this.patchSize = config.patchSize();
    this.grid = config.imageSize() / config.patchSize();
    this.patches =
        Convolution.patches(
            embeddings.at("patch_embeddings.projection"), 3, width, config.patchSize());
    this.classToken = embeddings.weight("cls_token", Init.normal(0.02), 1, 1, width);
    this.positions =
        embeddings.weight("position_embeddings", Init.normal(0.02), 1, 1 + grid * grid, width);
    this.blocks =
        Layer.repeat(config.depth(), i -> block(parameters.at("encoder.layer", i), config, frozen));
    this.norm = new LayerNorm(parameters.at("layernorm"), width, config.epsilon());
  }

  static Dinov2 of(Parameters parameters, EncoderConfig config, FrozenLayers frozen) {
    return new Dinov2(parameters, ModelJson.read(config.file(), Config.class), frozen);
  }

  /** Loads a folder from huggingface.co. */
  public static Loaded<Dinov2> load(Path folder) {
    Config config = ModelJson.read(folder.resolve("config.json"), Config.class);
    return Loaded.from(folder, parameters -> new Dinov2(parameters, config));
  }

  @Override
  public int featureWidth() {
    return 2 * width;
  }

  @Override
  public Tensor apply(Tensor pictures) {
    Tensor tokens = tokens(pictures);
    return Tensors.concat(-1, tokens.slice(1, 0, 1), tokens.slice(1, 1, tokens.size(1)).mean(1))
        .reshape(pictures.size(0), -1);
  }

  @Override
  public int patchSize() {
    return patchSize;
  }

  @Override
  public int tokenWidth() {
    return width;
  }

  @Override
  public Tensor patchTokens(Tensor pictures) {
    Tensor tokens = tokens(pictures);
    return tokens.slice(1, 1, tokens.size(1));
  }

  private Tensor tokens(Tensor pictures) {
    int batch = pictures.size(0);
    Tensor maps = patches.apply(pictures);
    Tensor trainedGrid = positions.slice(1, 1, 1 + grid * grid).reshape(1, grid, grid, width);
    Tensor placed = maps.plus(Images.resize(trainedGrid, maps.size(1), maps.size(2)));
    Tensor first = classToken.plus(positions.slice(1, 0, 1)).expand(batch, 1, width);
    return norm.apply(blocks.apply(Tensors.concat(1, first, placed.reshape(batch, -1, width))));
  }

  private static Layer block(Parameters parameters, Config config, FrozenLayers frozen) {
    int width = config.width();
    int hidden = config.mlpRatio() * width;
    Function<String, Linear> square =
        name -> new Linear(parameters.at("attention." + name), width, width);
    return Transformer.block(
        new LayerNorm(parameters.at("norm1"), width, config.epsilon()),
        scaled(
            Layer.sequence(
                List.of(
                    frozen.linear(
                        square.apply("attention.query"),
                        square.apply("attention.key"),
                        square.apply("attention.value")),
                    frozen.attention(config.heads()),
                    frozen.linear(square.apply("output.dense")))),
            parameters.weight("layer_scale1.lambda1", Init.ONES, width)),
        new LayerNorm(parameters.at("norm2"), width, config.epsilon()),
        scaled(
            Layer.sequence(
                List.of(
                    frozen.linear(new Linear(parameters.at("mlp.fc1"), width, hidden)),
                    Tensor::gelu,
                    frozen.linear(new Linear(parameters.at("mlp.fc2"), hidden, width)))),
            parameters.weight("layer_scale2.lambda1", Init.ONES, width)));
  }

  private static Layer scaled(Layer branch, Tensor layerScale) {
    return tokens -> branch.apply(tokens).times(layerScale);
  }
}
