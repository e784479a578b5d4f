package org.preceptor.app.ui.review.heat;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.video.Size;

/**
 * The heat map, over whatever room it is given. It is stretched in the background, since the window
 * would drop a frame of the video each time that it did so in software.
 */
final class HeatLayer extends Region {
  /** The toolkit does the rest for a layer that zooming has made larger. */
  private static final Size LARGEST = new Size(2560, 2560);

  /** Held here, as a binding that nothing refers to is collected with its listeners. */
  private final ObservableValue<Optional<HeatGrid>> grid;

  private final DoubleProperty opacity;
  private final Background background;
  private final ImageView view = new ImageView();
  private boolean painting;
  private boolean stale;

  HeatLayer(
      ObservableValue<Optional<HeatGrid>> grid, DoubleProperty opacity, Background background) {
    this.grid = grid;
    this.opacity = opacity;
    this.background = background;
    for (ObservableValue<?> cause : List.of(grid, opacity, layoutBoundsProperty())) {
      cause.subscribe((was, now) -> repaint());
    }
    view.fitWidthProperty().bind(widthProperty());
    view.fitHeightProperty().bind(heightProperty());
    view.setManaged(false);
    getChildren().add(view);
  }

  /** However many changes come during one painting, only one more follows it. */
  private void repaint() {
    Optional<HeatGrid> heat = grid.getValue();
    stale = painting;
    if (heat.isEmpty()) {
      view.setImage(null);
    } else if (!painting) {
      painting = true;
      double strength = opacity.get();
      Size size = room();
      background.call(
          () -> heat.get().stretched(strength, size),
          pixels -> show(pixels, size),
          () -> painting = false);
    }
  }

  private void show(int[] pixels, Size size) {
    painting = false;
    view.setImage(image(pixels, size));
    if (stale) {
      repaint();
    }
  }

  /** In the screen's own pixels. */
  private Size room() {
    double density = Parts.density(this);
    return new Size(
            (int) Math.max(1, Math.round(getWidth() * density)),
            (int) Math.max(1, Math.round(getHeight() * density)))
        .shrunkToFit(LARGEST);
  }

  private static Image image(int[] pixels, Size size) {
    return new WritableImage(
        new PixelBuffer<>(
            size.width(),
            size.height(),
            IntBuffer.wrap(pixels),
            PixelFormat.getIntArgbPreInstance()));
  }
}
