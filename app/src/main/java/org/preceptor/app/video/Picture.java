package org.preceptor.app.video;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.teaching.Mask;

/** A reusable block of pixels for frames to be drawn into: rows top to bottom, with no padding. */
public final class Picture {
  /** The order of a pixel's bytes. */
  public enum Layout {
    /** Blue, green, red and an alpha of 255, as JavaFX wants them. */
    BGRA(4),
    /** Red, green and blue, as models want them. */
    RGB(3);

    private final int bytes;

    Layout(int bytes) {
      this.bytes = bytes;
    }

    int bytes() {
      return bytes;
    }
  }

  private final Size size;
  private final Layout layout;
  private final byte[] pixels;

  /** A black picture. */
  public Picture(Size size, Layout layout) {
    this.size = size;
    this.layout = layout;
    this.pixels = new byte[Math.toIntExact((long) size.width() * size.height() * layout.bytes())];
  }

  /** A BGRA copy of an opaque image. */
  public static Picture of(BufferedImage image) {
    int width = image.getWidth();
    Picture picture = new Picture(new Size(width, image.getHeight()), Layout.BGRA);
    ByteBuffer.wrap(picture.pixels)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .put(image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    return picture;
  }

  public Size size() {
    return size;
  }

  public Layout layout() {
    return layout;
  }

  /** The pixels themselves, not a copy: the next frame read into this picture replaces them. */
  public byte[] pixels() {
    return pixels;
  }

  /** Makes all of it black. */
  void paintOut() {
    paintOut(new Mask(new Spot(0, 0), new Spot(1, 1)));
  }

  /**
   * Makes a rectangle black, and the pixel around it into which scaling has spread what it held.
   */
  void paintOut(Mask mask) {
    int left = Math.max(0, (int) Math.floor(mask.topLeft().x() * size.width()) - 1);
    int top = Math.max(0, (int) Math.floor(mask.topLeft().y() * size.height()) - 1);
    int right = Math.min(size.width(), (int) Math.ceil(mask.bottomRight().x() * size.width()) + 1);
    int bottom =
        Math.min(size.height(), (int) Math.ceil(mask.bottomRight().y() * size.height()) + 1);
    byte[] black = new byte[(right - left) * layout.bytes()];
    for (int alpha = 3; layout == Layout.BGRA && alpha < black.length; alpha += 4) {
      black[alpha] = (byte) 0xff;
    }
    for (int y = top; y < bottom; y++) {
      System.arraycopy(black, 0, pixels, (y * size.width() + left) * layout.bytes(), black.length);
    }
  }

  /** A copy for Java2D and ImageIO. */
  public BufferedImage toImage() {
    var image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
    int[] packed = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    if (layout == Layout.BGRA) {
      ByteBuffer.wrap(pixels).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(packed);
      return image;
    }
    for (int pixel = 0, at = 0; pixel < packed.length; pixel++, at += 3) {
      packed[pixel] =
          (pixels[at] & 0xff) << 16 | (pixels[at + 1] & 0xff) << 8 | (pixels[at + 2] & 0xff);
    }
    return image;
  }
}
