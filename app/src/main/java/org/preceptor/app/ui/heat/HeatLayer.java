package org.preceptor.app.ui.heat;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;

/** The heat map, stretched over whatever room it is given. */
final class HeatLayer extends Region {
  /** Held here, as a binding that nothing refers to is collected with its listeners. */
  private final ObservableValue<Optional<HeatGrid>> grid;

  private final ImageView view = new ImageView();

  HeatLayer(HeatViewModel model) {
    grid = model.grid();
    grid.addListener((changed, was, now) -> repaint());
    view.fitWidthProperty().bind(widthProperty());
    view.fitHeightProperty().bind(heightProperty());
    view.opacityProperty().bind(model.opacity());
    view.setManaged(false);
    getChildren().add(view);
  }

  private void repaint() {
    view.setImage(grid.getValue().map(HeatLayer::image).orElse(null));
  }

  private static WritableImage image(HeatGrid heat) {
    WritableImage image = new WritableImage(heat.width(), heat.height());
    image
        .getPixelWriter()
        .setPixels(
            0,
            0,
            heat.width(),
            heat.height(),
            PixelFormat.getIntArgbInstance(),
            heat.pixels(),
            0,
            heat.width());
    return image;
  }
}
