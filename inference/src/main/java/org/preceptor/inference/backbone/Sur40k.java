package org.preceptor.inference.backbone;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Images;
import org.preceptor.inference.nn.Layer;
import org.preceptor.inference.nn.Parameters;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;
import org.preceptor.inference.weights.Digest;
import org.preceptor.inference.weights.WeightFiles;

/**
 * Hi-GaTA's clip encoder (its section 2.2), a factorised ViViT. A ViT sums up each tubelet of two
 * frames, a temporal transformer sums up those, and its class token is the clip's feature.
 */
public final class Sur40k implements VideoEncoder {
  /** The side of a patch, in pixels. */
  public static final int PATCH = 16;

  private static final int TUBELET = 2;
  private static final String KERNEL = "embeddings.patch_embeddings.projection";
  private static final String POSITIONS = "embeddings.position_embeddings";

  private final Parameters parameters;
  private final Vivit.Config config;
  private final Layer spatial;
  private final Layer temporal;

  public Sur40k(Parameters parameters, Vivit.Config config) {
    this.parameters = parameters;
    this.config = config;
    this.spatial =
        Layer.sequence(
            List.of(
                new TubeletEmbedding(spatialWeights().at(KERNEL), config.width(), TUBELET, PATCH),
                summary(
                    spatialWeights(),
                    config,
                    rows(config) * columns(config),
                    config.spatialDepth())));
    this.temporal =
        summary(
            parameters.at("temporal"), config, config.frames() / TUBELET, config.temporalDepth());
  }

  /** The weights that a ViT can supply. */
  private Parameters spatialWeights() {
    return parameters.at("spatial");
  }

  /**
   * Takes the spatial weights from the first layers of a ViT from huggingface.co. On a still clip,
   * each tubelet then gives what the ViT gives for the picture.
   */
  public void startFrom(Path vit) {
    EncoderConfig sizes = EncoderConfig.in(vit.resolve("config.json"));
    Transformer shape = Transformer.of(sizes, 1e-12, "gelu");
    if (shape.width() != width()
        || shape.heads() != config.heads()
        || shape.depth() < config.spatialDepth()) {
      throw new RefusedException(
          "To start from %s, set encoder.width=%d, encoder.heads=%d and encoder.spatialDepth to at most %d."
              .formatted(vit, shape.width(), shape.heads(), shape.depth()));
    }
    int grid = sizes.whole("image_size", 224) / PATCH;
    try (WeightFiles files = WeightFiles.open(vit)) {
      Parameters.Source stored =
          (name, size) -> files.read(files.has(name) ? name : "vit." + name, size);
      spatialWeights()
          .overwriteFrom(
              (name, size) ->
                  switch (name) {
                    case KERNEL + ".weight" ->
                        inflated(stored.read(name, new int[] {width(), 3, PATCH, PATCH}));
                    case POSITIONS ->
                        resized(stored.read(name, new int[] {1, 1 + grid * grid, width()}), grid);
                    default -> stored.read(name, size);
                  });
    }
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
    return temporal.apply(tubelets(pictures).reshape(-1, span() / TUBELET, width()));
  }

  /** The spatial class tokens, as [pictures / 2, width]. */
  public Tensor tubelets(Tensor pictures) {
    // The same as Colours.SIGNED, and several times faster for working on whole rows.
    return spatial.apply(pictures.times(2 / 255.0).plus(-1));
  }

  private static Layer summary(Parameters parameters, Vivit.Config config, int length, int depth) {
    int width = config.width();
    return Layer.sequence(
        List.of(
            new PositionEmbedding(parameters.at("embeddings"), length, width),
            new Transformer(width, depth, config.heads(), 4 * width, 1e-12, Tensor::gelu)
                .vit(parameters)));
  }

  private Tensor inflated(Tensor kernel) {
    return kernel
        .reshape(width(), 3, 1, PATCH, PATCH)
        .times(1.0 / TUBELET)
        .expand(width(), 3, TUBELET, PATCH, PATCH);
  }

  private Tensor resized(Tensor positions, int grid) {
    Tensor map = positions.slice(1, 1, positions.size(1)).reshape(1, grid, grid, width());
    return Tensors.concat(
        1,
        positions.slice(1, 0, 1),
        Images.resize(map, rows(config), columns(config)).reshape(1, -1, width()));
  }

  private static int rows(Vivit.Config config) {
    return config.sampling().height() / PATCH;
  }

  private static int columns(Vivit.Config config) {
    return config.sampling().width() / PATCH;
  }
}
