package org.preceptor.app.ui.review.player;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.PictureView;
import org.preceptor.app.ui.kit.Wheel;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;

/** Shows frames as large as they fit, or magnified and dragged about, under any layers. */
final class VideoSurface extends Region {
  final ObjectProperty<Framing> framing = new SimpleObjectProperty<>(Framing.WHOLE);
  private final PictureView image = new PictureView();
  private final List<Region> layers = new ArrayList<>();
  private Point2D pointer = Point2D.ZERO;

  VideoSurface() {
    getStyleClass().add("surface");
    image.setManaged(false);
    getChildren().add(image);
    Rectangle edge = new Rectangle();
    edge.widthProperty().bind(widthProperty());
    edge.heightProperty().bind(heightProperty());
    setClip(edge);
    image.imageProperty().subscribe((was, now) -> requestLayout());
    framing.subscribe((was, now) -> requestLayout());
    cursorProperty().bind(framing.map(now -> now.zoom() > 1 ? Cursor.OPEN_HAND : Cursor.DEFAULT));
    setOnScroll(event -> zoom(Wheel.zoom(event), event.getX(), event.getY()));
    setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
    setOnMousePressed(event -> pointer = new Point2D(event.getX(), event.getY()));
    setOnMouseDragged(event -> dragTo(new Point2D(event.getX(), event.getY())));
  }

  void show(Picture picture) {
    image.show(picture);
  }

  void addLayer(Region layer) {
    layer.setManaged(false);
    layer.setMouseTransparent(true);
    layers.add(layer);
    getChildren().add(layer);
    requestLayout();
  }

  /** Magnifies about the middle of the view. */
  void zoom(double factor) {
    zoom(factor, getWidth() / 2, getHeight() / 2);
  }

  /** The room for a frame in the screen's own pixels, which is what the decoder scales to. */
  Size room() {
    double scale = Parts.density(this) * framing.get().zoom();
    return new Size((int) Math.max(1, getWidth() * scale), (int) Math.max(1, getHeight() * scale));
  }

  @Override
  protected void layoutChildren() {
    if (image.getImage() == null) {
      return;
    }
    Box place = framing.get().place(aspect(), view());
    double width = place.width();
    // Resampling a frame that already fits, but for rounding, would double the cost of playing.
    if (Math.abs(width * Parts.density(this) / image.getImage().getWidth() - 1) < 0.01) {
      width = image.getImage().getWidth() / Parts.density(this);
    }
    double height = width / aspect();
    double x = snapPositionX(place.x());
    double y = snapPositionY(place.y());
    image.setFitWidth(width);
    image.setFitHeight(height);
    image.relocate(x, y);
    for (Region layer : layers) {
      layer.resizeRelocate(x, y, snapSpaceX(width), snapSpaceY(height));
    }
  }

  private void zoom(double factor, double x, double y) {
    framing.set(framing.get().zoomed(factor, x, y, aspect(), view()));
  }

  private void dragTo(Point2D next) {
    Point2D moved = next.subtract(pointer);
    pointer = next;
    framing.set(framing.get().panned(moved.getX(), moved.getY(), aspect(), view()));
  }

  private Box view() {
    return new Box(0, 0, getWidth(), getHeight());
  }

  private double aspect() {
    return image.getImage() == null
        ? 1
        : image.getImage().getWidth() / image.getImage().getHeight();
  }
}
