package org.preceptor.app.ui.player;

import java.nio.ByteBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;

/** Shows frames as large as they fit, under an overlay. */
final class VideoSurface extends Region {
  private static final double MOST_OVERHANG = 112;

  private final ImageView image = new ImageView();
  private final Region overlay;
  private @Nullable PixelBuffer<ByteBuffer> pixels;

  VideoSurface(Region overlay) {
    this.overlay = overlay;
    getStyleClass().add("surface");
    image.setManaged(false);
    overlay.setManaged(false);
    getChildren().addAll(image, overlay);
  }

  void show(Picture picture) {
    Size size = picture.size();
    if (pixels == null || !size.equals(new Size(pixels.getWidth(), pixels.getHeight()))) {
      pixels =
          new PixelBuffer<>(
              size.width(),
              size.height(),
              ByteBuffer.allocateDirect(picture.pixels().length),
              PixelFormat.getByteBgraPreInstance());
      image.setImage(new WritableImage(pixels));
      requestLayout();
    }
    pixels.updateBuffer(
        buffer -> {
          buffer.getBuffer().put(0, picture.pixels());
          return null;
        });
  }

  /** The room for a frame in the screen's own pixels, which is what the decoder scales to. */
  Size room() {
    double density = density();
    return new Size(
        (int) Math.max(1, getWidth() * density), (int) Math.max(1, getHeight() * density));
  }

  @Override
  protected void layoutChildren() {
    if (pixels == null) {
      return;
    }
    double zoom = Math.min(getWidth() / pixels.getWidth(), getHeight() / pixels.getHeight());
    // Resampling a frame that already fits, but for rounding, would double the cost of playing.
    if (Math.abs(zoom * density() - 1) < 0.01) {
      zoom = 1 / density();
    }
    double width = pixels.getWidth() * zoom;
    double height = pixels.getHeight() * zoom;
    double x = snapPositionX((getWidth() - width) / 2);
    double y = snapPositionY((getHeight() - height) / 2);
    image.setFitWidth(width);
    image.setFitHeight(height);
    image.relocate(x, y);
    // The overlay uses any black beside or below the picture, and so hides less of it.
    overlay.resizeRelocate(0, y, getWidth(), Math.min(getHeight() - y, height + MOST_OVERHANG));
  }

  private double density() {
    return getScene() == null || getScene().getWindow() == null
        ? 1
        : getScene().getWindow().getRenderScaleX();
  }
}
