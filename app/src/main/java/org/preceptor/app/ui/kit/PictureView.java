package org.preceptor.app.ui.kit;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;

/** Shows a decoder's pictures, one after another, in the same block of memory. */
public final class PictureView extends ImageView {
  /** Of ints, which JavaFX's software renderer takes as they are. Bytes it converts one by one. */
  private @Nullable PixelBuffer<IntBuffer> pixels;

  public void clear() {
    pixels = null;
    setImage(null);
  }

  /** Copies the picture, which must be BGRA. The image is replaced only when its size changes. */
  public void show(Picture picture) {
    Size size = picture.size();
    if (pixels == null || !size.equals(new Size(pixels.getWidth(), pixels.getHeight()))) {
      pixels =
          new PixelBuffer<>(
              size.width(),
              size.height(),
              IntBuffer.allocate(size.width() * size.height()),
              PixelFormat.getIntArgbPreInstance());
      setImage(new WritableImage(pixels));
    }
    pixels.updateBuffer(
        buffer -> {
          ByteBuffer.wrap(picture.pixels())
              .order(ByteOrder.LITTLE_ENDIAN)
              .asIntBuffer()
              .get(buffer.getBuffer().array());
          return null;
        });
  }
}
