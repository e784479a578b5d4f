package org.preceptor.inference.nn;

/** Operations on whole feature maps, given as [batch, height, width, channels]. */
public final class Images {
  private Images() {}

  /** Resamples as PyTorch's bicubic {@code interpolate} does. */
  public static Tensor resize(Tensor maps, int height, int width) {
    return resample("resize_bicubic", maps, height, width);
  }

  /** The same with {@code antialias=True}, which making a picture smaller needs. */
  public static Tensor resizeAntialiased(Tensor maps, int height, int width) {
    return resample("resize_antialiased", maps, height, width);
  }

  private static Tensor resample(String operator, Tensor maps, int height, int width) {
    return Operators.call(
            operator, maps.permute(0, 3, 1, 2), Operators.number(height), Operators.number(width))
        .permute(0, 2, 3, 1);
  }
}
