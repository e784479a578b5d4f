package org.preceptor.inference.nn;

import ai.djl.pytorch.jni.JniUtils;

/**
 * A convolution over [batch, height, width, channels]. Channels come last so that norms and linear
 * layers follow without a copy; the weight has PyTorch's layout.
 */
public final class Convolution implements Layer {
  private final Tensor weight;
  private final Tensor bias;
  private final int stride;
  private final int padding;
  private final int groups;

  private Convolution(
      Parameters parameters, int[] weightShape, int stride, int padding, int groups) {
    this(
        parameters.weight("weight", Init.FAN_IN, weightShape),
        parameters.weight("bias", Init.ZEROS, weightShape[0]),
        stride,
        padding,
        groups);
  }

  private Convolution(Tensor weight, Tensor bias, int stride, int padding, int groups) {
    this.weight = weight;
    this.bias = bias;
    this.stride = stride;
    this.padding = padding;
    this.groups = groups;
  }

  /** Embeds square patches that do not overlap. Pixels that fill no patch are dropped. */
  public static Convolution patches(Parameters parameters, int inputs, int outputs, int side) {
    return new Convolution(parameters, new int[] {outputs, inputs, side, side}, side, 0, 1);
  }

  /** As {@link #patches}, for stored weights that have no bias. */
  public static Convolution patchesWithoutBias(
      Parameters parameters, int inputs, int outputs, int side) {
    return new Convolution(
        parameters.weight("weight", Init.FAN_IN, outputs, inputs, side, side),
        parameters.keep("bias", Tensors.full(0, outputs)),
        side,
        0,
        1);
  }

  /** Halves the height and width, rounding up, with a 3 by 3 kernel. */
  public static Convolution halving(Parameters parameters, int inputs, int outputs) {
    return new Convolution(parameters, new int[] {outputs, inputs, 3, 3}, 2, 1, 1);
  }

  /** Filters each channel alone and keeps the size. */
  public static Convolution depthwise(Parameters parameters, int channels, int side) {
    return new Convolution(parameters, new int[] {channels, 1, side, side}, 1, side / 2, channels);
  }

  @Override
  public Tensor apply(Tensor input) {
    return new Tensor(
            JniUtils.convolution(
                input.permute(0, 3, 1, 2).array(),
                weight.array(),
                bias.array(),
                Tensors.shape(stride, stride),
                Tensors.shape(padding, padding),
                Tensors.shape(1, 1),
                groups))
        .permute(0, 2, 3, 1);
  }
}
