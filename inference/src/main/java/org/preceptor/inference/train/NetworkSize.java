package org.preceptor.inference.train;

import org.preceptor.inference.api.BaseWeights;

/**
 * A network that is too large to rehearse, or is not downloaded yet. Its work is reckoned by the
 * usual rule of two operations for each weight and token (Kaplan et al., 2020).
 *
 * @param tokens in one input
 */
public record NetworkSize(double weights, double tokens) {
  /** A backward pass does twice as much as the forward pass before it. */
  public static final int PASSES_TO_TRAIN = 3;

  /** The side of DINOv2's patches. ViT-B and ConvNeXtV2 do a little less for each pixel. */
  private static final double PATCH = 14;

  /** Each weight has its gradient, two moments and its best value beside it. */
  private static final int COPIES_IN_TRAINING = 5;

  /** The bytes that a token leaves for the backward pass, for each square root of a weight. */
  private static final double ACTIVATION_BYTES = 100;

  /** A pretrained encoder, one of whose inputs is so many pixels. */
  public static NetworkSize of(BaseWeights.Origin encoder, double pixels) {
    return new NetworkSize(encoder.parameters(), pixels / (PATCH * PATCH));
  }

  /** The operations of so many forward passes. */
  public double flops(double passes) {
    return 2 * weights * tokens * passes;
  }

  /** Loading maps the weights' file beside them. */
  public double bytesToRun() {
    return 2 * Float.BYTES * weights + activationBytes();
  }

  public double bytesToTrain(int atOnce) {
    return COPIES_IN_TRAINING * Float.BYTES * weights + activationBytes() * atOnce;
  }

  private double activationBytes() {
    return ACTIVATION_BYTES * Math.sqrt(weights) * tokens;
  }
}
