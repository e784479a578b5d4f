package org.preceptor.inference.backbone;

import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Init;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.LayerNorm;
import org.preceptor.inference.nn.Mlp;
import org.preceptor.inference.nn.MultiHeadAttention;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Digest;

/**
 * A small factorised ViViT (Arnab et al., 2021, model 2), which a report model trains as its own
 * clip encoder. It is laid out as {@link Sur40k} is, but has a convolutional stem and cannot start
 * from a ViT's weights.
 */
public final class Vivit implements VideoEncoder {
  /**
   * Its size.
   *
   * @param sampling pictures whose sides are multiples of {@link TubeletStem#PATCH}
   * @param frames the pictures in a clip, an even number
   */
  public record Config(
      Sampling sampling, int frames, int width, int heads, int spatialDepth, int temporalDepth) {}

  private final Parameters parameters;
  private final Config config;
  private final TubeletStem stem;
  private final Summary spatial;
  private final Summary temporal;

  public Vivit(Parameters parameters, Config config) {
    int patches =
        (config.sampling().width() / TubeletStem.PATCH)
            * (config.sampling().height() / TubeletStem.PATCH);
    this.parameters = parameters;
    this.config = config;
    this.stem = new TubeletStem(parameters.at("stem"), config.width());
    this.spatial = new Summary(parameters.at("spatial"), config, patches, config.spatialDepth());
    this.temporal =
        new Summary(parameters.at("temporal"), config, config.frames() / 2, config.temporalDepth());
  }

  @Override
  public Sampling sampling() {
    return config.sampling();
  }

  @Override
  public int span() {
    return config.frames();
  }

  @Override
  public int width() {
    return config.width();
  }

  @Override
  public String identity() {
    return config + Digest.of(parameters);
  }

  @Override
  public Tensor encode(Tensor pictures) {
    Tensor tubelets = spatial.apply(stem.apply(pictures, config.frames()));
    return temporal.apply(tubelets.reshape(-1, config.frames() / 2, width()));
  }

  /** A transformer that turns [batch, length, width] into its class token, [batch, width]. */
  private static final class Summary implements Layer {
    private final Tensor classToken;
    private final Tensor positions;
    private final Layer blocks;
    private final LayerNorm norm;

    Summary(Parameters parameters, Config config, int length, int depth) {
      int width = config.width();
      this.classToken = parameters.weight("class_token", Init.normal(0.02), 1, 1, width);
      this.positions = parameters.weight("positions", Init.normal(0.2), 1, length, width);
      this.blocks = Layer.repeat(depth, i -> block(parameters.at("blocks", i), config));
      this.norm = new LayerNorm(parameters.at("norm"), width);
    }

    @Override
    public Tensor apply(Tensor tokens) {
      int batch = tokens.size(0);
      Tensor first = classToken.expand(batch, 1, tokens.size(2));
      Tensor mixed = blocks.apply(Tensors.concat(1, first, tokens.plus(positions)));
      return norm.apply(mixed.slice(1, 0, 1)).reshape(batch, -1);
    }

    private static Layer block(Parameters parameters, Config config) {
      int width = config.width();
      return Transformer.block(
          new LayerNorm(parameters.at("attention_norm"), width),
          new MultiHeadAttention(parameters.at("attention"), width, config.heads()),
          new LayerNorm(parameters.at("mlp_norm"), width),
          new Mlp(parameters.at("mlp"), width, 2 * width, width));
    }
  }
}
