package org.preceptor.app.video;

/** A picture's width and height in pixels. */
public record Size(int width, int height) {
  /** Refuses an empty size. */
  public Size {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("A picture cannot be " + width + " by " + height);
    }
  }

  /** The largest size of this shape that fits within the bounds without growing. */
  public Size shrunkToFit(Size bounds) {
    double scale =
        Math.min(1, Math.min((double) bounds.width / width, (double) bounds.height / height));
    return new Size(
        (int) Math.max(1, Math.round(width * scale)),
        (int) Math.max(1, Math.round(height * scale)));
  }

  /**
   * As {@link #shrunkToFit}, but a pixel less for an odd side, which takes thrice as long to scale
   * to.
   */
  Size shrunkForScreen(Size bounds) {
    Size fitted = shrunkToFit(bounds);
    return fitted.equals(this)
        ? this
        : new Size(Math.max(1, fitted.width & ~1), Math.max(1, fitted.height & ~1));
  }

  /** Its width over its height. */
  public double aspect() {
    return (double) width / height;
  }

  Size transposed() {
    return new Size(height, width);
  }
}
