package org.preceptor.app.ui.heat;

import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;

/** The heat map, stretched over whatever room it is given. */
final class HeatLayer extends Region {
  /** A layer that zooming has made wider would take too much memory to keep. */
  private static final int WIDEST_KEPT = 2560;

  /** Held here, as a binding that nothing refers to is collected with its listeners. */
  private final ObservableValue<Optional<HeatGrid>> grid;

  private final DoubleProperty opacity;
  private final ImageView view = new ImageView();

  HeatLayer(HeatViewModel model) {
    grid = model.grid();
    opacity = model.opacity();
    grid.addListener((changed, was, now) -> repaint());
    opacity.addListener((changed, was, now) -> repaint());
    view.fitWidthProperty().bind(widthProperty());
    view.fitHeightProperty().bind(heightProperty());
    // In software, stretching or fading the map for every frame would cost more than the video.
    view.cacheProperty().bind(widthProperty().lessThan(WIDEST_KEPT));
    view.setManaged(false);
    getChildren().add(view);
  }

  private void repaint() {
    view.setImage(grid.getValue().map(this::image).orElse(null));
  }

  private WritableImage image(HeatGrid heat) {
    WritableImage image = new WritableImage(heat.width(), heat.height());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            heat.width(),
            heat.height(),
            PixelFormat.getIntArgbInstance(),
            heat.pixels(opacity.get()),
            0,
            heat.width());
    return image;
  }
}
