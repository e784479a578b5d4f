package org.preceptor.inference.train;

import java.util.List;
import org.preceptor.inference.api.Cost;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.backbone.ConvNeXtV2;
import org.preceptor.inference.backbone.Sur40k;
import org.preceptor.inference.backbone.Vivit;

/**
 * The rough size of a network, for estimates.
 *
 * @param pass the cost of one input
 * @param weights how many numbers it has
 */
public record NetworkSize(Cost pass, double weights) {
  /** Of the values that a forward pass writes, about this share is kept for the backward pass. */
  private static final double KEPT = 0.8;

  /** Each weight has its gradient, two moments and its best value beside it. */
  private static final int COPIES_IN_TRAINING = 5;

  /** A stack of transformer layers with the usual perceptrons, on one sequence. */
  public static NetworkSize transformer(double tokens, int width, int depth) {
    double weights = 12.0 * width * width * depth;
    return new NetworkSize(
        new Cost(
            24.0 * depth,
            tokens * (2 * weights + 4 * tokens * width * depth),
            18 * tokens * width * depth),
        weights);
  }

  /** A ConvNeXtV2, on one picture. */
  public static NetworkSize convNeXt(List<ConvNeXtV2.Stage> layout, Sampling size) {
    NetworkSize networkSize = pictures(size, 1);
    double cells = size.width() * size.height() / 16.0;
    for (ConvNeXtV2.Stage stage : layout) {
      double weights = (8.0 * stage.width() + 49) * stage.width() * stage.depth();
      Cost blocks =
          new Cost(
              20.0 * stage.depth(),
              2 * cells * weights,
              24 * cells * stage.width() * stage.depth());
      networkSize = networkSize.plus(new NetworkSize(blocks, weights));
      cells /= 4;
    }
    return networkSize;
  }

  /** The half of a factorised ViViT that sums up each pair of frames, on one clip. */
  public static NetworkSize spatial(Vivit.Config config) {
    Sampling size = config.sampling();
    double patches = (double) size.width() * size.height() / (Sur40k.PATCH * Sur40k.PATCH);
    return transformer(patches + 1, config.width(), config.spatialDepth())
        .over(config.frames() / 2.0)
        .plus(patches(size, config.frames(), config.width()));
  }

  /** The half that sums up those. */
  public static NetworkSize temporal(Vivit.Config config) {
    return transformer(config.frames() / 2.0 + 1, config.width(), config.temporalDepth());
  }

  /** Bringing pictures in from Java, and scaling their colours. */
  public static NetworkSize pictures(Sampling size, int count) {
    return new NetworkSize(new Cost(10, 0, 6.0 * count * size.bytesPerPicture()), 0);
  }

  /** The same, and then embedding their patches at some width. */
  private static NetworkSize patches(Sampling size, int count, int width) {
    return pictures(size, count)
        .plus(new NetworkSize(new Cost(4, 2.0 * count * size.bytesPerPicture() * width, 0), 0));
  }

  public NetworkSize plus(NetworkSize other) {
    return new NetworkSize(pass.plus(other.pass), weights + other.weights);
  }

  /** The same network, where one input is this many of its own. */
  public NetworkSize over(double inputs) {
    return new NetworkSize(pass.batched(inputs), weights);
  }

  /** One step of training, with the optimiser's. */
  public Cost step(double batch) {
    return pass.batched(batch).trained().plus(new Cost(2 * pass.calls(), 0, 10 * weights));
  }

  /** The bytes that it takes while it is trained on this many inputs at once. */
  public double memoryToTrain(double batch) {
    return Float.BYTES * (COPIES_IN_TRAINING * weights + KEPT * batch * pass.values());
  }

  /** The bytes that it takes while it only looks at this many inputs at once. */
  public double memoryToRun(double batch) {
    // Loading maps the weights' file beside them.
    return Float.BYTES * (2 * weights + KEPT * batch * pass.values());
  }
}
