package org.preceptor.inference.backbone;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
import org.preceptor.inference.weights.WeightFiles;

/**
 * timm's {@code VisionTransformer}, with its names for the weights. Its configuration names only an
 * architecture, so the shape is read from the weights themselves.
 */
final class TimmVit implements PatchNetwork {
  private static final int USUAL_HEAD_WIDTH = 64;

  /** So400m, ViT-H and the giants are the only sizes whose heads are not 64 wide. */
  private static final Set<Integer> WIDTHS_WITH_16_HEADS = Set.of(1152, 1280, 1408, 1664);

  /** Parts that some of timm's ViTs have, and that would be left out without a word. */
  private static final List<String> UNSUPPORTED =
      List.of(
          "blocks.0.attn.q_norm.weight",
          "blocks.0.attn.norm.weight",
          "blocks.0.attn.q_bias",
          "blocks.0.mlp.norm.weight",
          "blocks.0.gamma_1",
          "patch_embed.norm.weight");

  private final WeightFiles file;
  private final int width;
  private final int patchSize;
  private final double epsilon;
  private final Convolution patchEmbed;
  private final List<Tensor> prefix;
  private final Tensor positions;
  private final int placedPrefix;
  private final Layer blocks;

  TimmVit(Parameters parameters, WeightFiles file, EncoderConfig config, FrozenLayers frozen) {
    for (String part : UNSUPPORTED) {
      if (file.has(part)) {
        throw config.unusable("it has \"" + part + "\", which is no part of a plain ViT");
      }
    }
    String architecture = config.json().path("architecture").asText();
    int[] kernel = file.shape("patch_embed.proj.weight");
    this.file = file;
    this.width = kernel[0];
    this.patchSize = kernel[kernel.length - 1];
    this.epsilon = architecture.contains("clip") ? 1e-5 : 1e-6;
    this.patchEmbed =
        file.has("patch_embed.proj.bias")
            ? Convolution.patches(parameters.at("patch_embed.proj"), 3, width, patchSize)
            : Convolution.patchesWithoutBias(
                parameters.at("patch_embed.proj"), 3, width, patchSize);
    this.prefix =
        Stream.of("cls_token", "reg_token")
            .filter(file::has)
            .map(name -> tokens(parameters, name))
            .toList();
    this.positions = tokens(parameters, "pos_embed");
    // With no_embed_class, only the patches have positions.
    int prefixLength = prefix.stream().mapToInt(tokens -> tokens.size(1)).sum();
    this.placedPrefix = isSquare(positions.size(1)) ? 0 : prefixLength;
    if (!isSquare(positions.size(1) - placedPrefix)) {
      throw config.unusable("it was not trained on square pictures");
    }

    int usualHeads = WIDTHS_WITH_16_HEADS.contains(width) ? 16 : width / USUAL_HEAD_WIDTH;
    int heads = config.at("model_args").divisor("num_heads", usualHeads, width);
    Layer activation =
        config.activation(architecture.contains("quickgelu") ? "quick_gelu" : "gelu");
    List<Layer> layers = new ArrayList<>();
    norm(parameters, "norm_pre").ifPresent(layers::add);
    for (int index = 0; file.has("blocks." + index + ".norm1.weight"); index++) {
      layers.add(block(parameters.at("blocks", index), heads, activation, frozen));
    }
    // A ViT that pools by the mean has its last norm after the pooling.
    norm(parameters, "norm").ifPresent(layers::add);
    this.blocks = Layer.sequence(layers);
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
    int batch = pictures.size(0);
    int side = (int) Math.sqrt(positions.size(1) - placedPrefix);
    Tensor maps = patchEmbed.apply(pictures);
    Tensor grid = positions.slice(1, placedPrefix, positions.size(1)).reshape(1, side, side, width);
    Tensor patches =
        maps.plus(Images.resizeAntialiased(grid, maps.size(1), maps.size(2)))
            .reshape(batch, -1, width);
    if (prefix.isEmpty()) {
      return blocks.apply(patches);
    }
    Tensor first = Tensors.concat(1, prefix);
    int length = first.size(1);
    Tensor placed = placedPrefix == 0 ? first : first.plus(positions.slice(1, 0, length));
    return blocks
        .apply(Tensors.concat(1, placed.expand(batch, length, width), patches))
        .slice(1, length, length + patches.size(1));
  }

  private Layer block(Parameters parameters, int heads, Layer activation, FrozenLayers frozen) {
    Layer qkv =
        frozen.linear(
            file.has("blocks.0.attn.qkv.bias")
                ? new Linear(parameters.at("attn.qkv"), width, 3 * width)
                : Linear.withoutBias(parameters.at("attn.qkv"), width, 3 * width));
    Layer attention =
        Layer.sequence(
            List.of(
                qkv,
                frozen.attention(heads),
                frozen.linear(new Linear(parameters.at("attn.proj"), width, width))));
    int hidden = file.shape("blocks.0.mlp.fc1.weight")[0];
    Layer mlp =
        Layer.sequence(
            List.of(
                frozen.linear(new Linear(parameters.at("mlp.fc1"), width, hidden)),
                activation,
                frozen.linear(new Linear(parameters.at("mlp.fc2"), hidden, width))));
    return Transformer.block(
        new LayerNorm(parameters.at("norm1"), width, epsilon),
        scaled(attention, parameters.at("ls1")),
        new LayerNorm(parameters.at("norm2"), width, epsilon),
        scaled(mlp, parameters.at("ls2")));
  }

  private Layer scaled(Layer branch, Parameters layerScale) {
    if (!file.has("blocks.0.ls1.gamma")) {
      return branch;
    }
    Tensor gamma = layerScale.weight("gamma", Init.ONES, width);
    return tokens -> branch.apply(tokens).times(gamma);
  }

  private Optional<Layer> norm(Parameters parameters, String name) {
    return file.has(name + ".weight")
        ? Optional.of(new LayerNorm(parameters.at(name), width, epsilon))
        : Optional.empty();
  }

  private Tensor tokens(Parameters parameters, String name) {
    int values = Arrays.stream(file.shape(name)).reduce(1, Math::multiplyExact);
    return parameters.weight(name, Init.ZEROS, 1, values / width, width);
  }

  private static boolean isSquare(int count) {
    return Math.sqrt(count) % 1 == 0;
  }
}
