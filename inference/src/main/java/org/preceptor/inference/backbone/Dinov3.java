package org.preceptor.inference.backbone;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Convolution;
import org.preceptor.inference.nn.Heads;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Linear;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * DINOv3's ViT (Siméoni et al., 2025) with transformers' names for its weights, from [batch,
 * height, width, 3] to the class token beside the mean patch token, [batch, 2 × width].
 */
final class Dinov3 implements Layer {
  private final Transformer shape;
  private final EncoderConfig sizes;
  private final int patchSize;
  private final double theta;
  private final Convolution patches;
  private final List<Tensor> leading = new ArrayList<>();
  private final List<Block> blocks;
  private final LayerNorm norm;

  Dinov3(Parameters parameters, EncoderConfig sizes) {
    Parameters embeddings = parameters.at("embeddings");
    this.sizes = sizes;
    this.shape = Transformer.of(sizes, 1e-5, "gelu");
    this.patchSize = sizes.whole("patch_size", 16);
    this.theta = sizes.positive("rope_theta", 100);
    this.patches =
        Convolution.patches(embeddings.at("patch_embeddings"), 3, shape.width(), patchSize);
    leading.add(embeddings.weight("cls_token", Init.ZEROS, 1, 1, shape.width()));
    int registers = sizes.json().path("num_register_tokens").asInt();
    if (registers > 0) {
      leading.add(embeddings.weight("register_tokens", Init.ZEROS, 1, registers, shape.width()));
    }
    this.blocks =
        IntStream.range(0, shape.depth())
            .mapToObj(index -> new Block(parameters.at("layer", index)))
            .toList();
    this.norm = shape.norm(parameters.at("norm"));
  }

  int featureWidth() {
    return 2 * shape.width();
  }

  int patchSize() {
    return patchSize;
  }

  @Override
  public Tensor apply(Tensor pictures) {
    int batch = pictures.size(0);
    Tensor maps = patches.apply(pictures);
    Tensor first = Tensors.concat(1, leading);
    int unplaced = first.size(1);
    Layer rotation = rotation(unplaced, maps.size(1), maps.size(2));
    Tensor embedded =
        Tensors.concat(
            1,
            first.expand(batch, unplaced, shape.width()),
            maps.reshape(batch, -1, shape.width()));
    Tensor tokens =
        norm.apply(
            Layer.sequence(blocks.stream().map(block -> block.with(rotation)).toList())
                .apply(embedded));
    return Tensors.concat(
            -1, tokens.slice(1, 0, 1), tokens.slice(1, unplaced, tokens.size(1)).mean(1))
        .reshape(batch, -1);
  }

  /** Turns each head's pairs of channels by the patch's row or column, taken from -1 to 1. */
  private Layer rotation(int unplaced, int rows, int columns) {
    int half = shape.width() / shape.heads() / 2;
    int tokens = unplaced + rows * columns;
    float[] cosines = new float[tokens * half];
    float[] sines = new float[tokens * half];
    Arrays.fill(cosines, 1);
    for (int patch = 0; patch < rows * columns; patch++) {
      int row = patch / columns;
      for (int pair = 0; pair < half; pair++) {
        double place = pair < half / 2 ? (row + 0.5) / rows : (patch % columns + 0.5) / columns;
        double angle =
            2 * Math.PI * (2 * place - 1) / Math.pow(theta, 2.0 * (pair % (half / 2)) / half);
        cosines[(unplaced + patch) * half + pair] = (float) Math.cos(angle);
        sines[(unplaced + patch) * half + pair] = (float) Math.sin(angle);
      }
    }
    Tensor cosine = Tensors.of(cosines, tokens, half);
    Tensor sine = Tensors.of(sines, tokens, half);
    return heads -> {
      Tensor x = heads.slice(3, 0, half);
      Tensor y = heads.slice(3, half, 2 * half);
      return Tensors.concat(
          -1, x.times(cosine).minus(y.times(sine)), y.times(cosine).plus(x.times(sine)));
    };
  }

  private Linear linear(Parameters parameters, int inputs, int outputs, String biasFlag) {
    return sizes.flag(biasFlag, !biasFlag.equals("key_bias"))
        ? new Linear(parameters, inputs, outputs)
        : Linear.withoutBias(parameters, inputs, outputs);
  }

  private final class Block {
    private final Layer attentionNorm;
    private final Layer query;
    private final Layer key;
    private final Layer value;
    private final Layer output;
    private final Layer mlpNorm;
    private final Layer mlp;

    Block(Parameters parameters) {
      int width = shape.width();
      this.attentionNorm = shape.norm(parameters.at("norm1"));
      this.query = inHeads(linear(parameters.at("attention.q_proj"), width, width, "query_bias"));
      this.key = inHeads(linear(parameters.at("attention.k_proj"), width, width, "key_bias"));
      this.value = inHeads(linear(parameters.at("attention.v_proj"), width, width, "value_bias"));
      this.output =
          scaled(
              linear(parameters.at("attention.o_proj"), width, width, "proj_bias"),
              parameters.at("layer_scale1"));
      this.mlpNorm = shape.norm(parameters.at("norm2"));
      this.mlp = scaled(mlp(parameters.at("mlp")), parameters.at("layer_scale2"));
    }

    Layer with(Layer rotation) {
      Layer attention =
          tokens ->
              output.apply(
                  Heads.merge(
                      Heads.attend(
                          rotation.apply(query.apply(tokens)),
                          rotation.apply(key.apply(tokens)),
                          value.apply(tokens))));
      return Transformer.block(attentionNorm, attention, mlpNorm, mlp);
    }

    private Layer mlp(Parameters parameters) {
      Layer up = linear(parameters.at("up_proj"), shape.width(), shape.mlpWidth(), "mlp_bias");
      Layer down = linear(parameters.at("down_proj"), shape.mlpWidth(), shape.width(), "mlp_bias");
      if (!sizes.flag("use_gated_mlp", false)) {
        return Layer.sequence(List.of(up, shape.activation(), down));
      }
      Layer gate = linear(parameters.at("gate_proj"), shape.width(), shape.mlpWidth(), "mlp_bias");
      return tokens ->
          down.apply(shape.activation().apply(gate.apply(tokens)).times(up.apply(tokens)));
    }

    private Layer inHeads(Layer projection) {
      return tokens -> Heads.split(projection.apply(tokens), shape.heads());
    }

    private Layer scaled(Layer branch, Parameters parameters) {
      Tensor scale = parameters.weight("lambda1", Init.ONES, shape.width());
      return tokens -> branch.apply(tokens).times(scale);
    }
  }
}
