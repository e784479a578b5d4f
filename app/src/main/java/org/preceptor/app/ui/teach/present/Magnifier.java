package org.preceptor.app.ui.teach.present;

import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.slide.Framing;
import org.preceptor.app.ui.teach.stage.StageView;

/** Zooms a slide at the pointer with the wheel, and pans it with the other mouse button. */
final class Magnifier {
  /** How far the wheel turns to double the size. */
  private static final double PIXELS_TO_DOUBLE = 160;

  private final Region frame;
  private final StageView stage;
  private final ObjectProperty<Framing> framing;
  private Point2D pointer = Point2D.ZERO;

  /** The stage fills {@code frame}, and both screens share the {@code framing}. */
  Magnifier(Region frame, StageView stage, ObjectProperty<Framing> framing) {
    this.frame = frame;
    this.stage = stage;
    this.framing = framing;
  }

  Region attach() {
    framing.subscribe((was, now) -> place());
    frame.layoutBoundsProperty().subscribe((was, now) -> place());
    frame.setOnScroll(
        event ->
            framing.set(
                framing
                    .get()
                    .zoomed(
                        Math.pow(2, event.getDeltaY() / PIXELS_TO_DOUBLE),
                        event.getX(),
                        event.getY(),
                        aspect(),
                        room())));
    frame.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> pointer = new Point2D(event.getSceneX(), event.getSceneY()));
    frame.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::pan);
    return frame;
  }

  private void pan(MouseEvent event) {
    if (event.isSecondaryButtonDown()) {
      framing.set(
          framing
              .get()
              .panned(
                  event.getSceneX() - pointer.getX(),
                  event.getSceneY() - pointer.getY(),
                  aspect(),
                  room()));
      pointer = new Point2D(event.getSceneX(), event.getSceneY());
    }
  }

  private void place() {
    double zoom = framing.get().zoom();
    Box place = framing.get().place(aspect(), room());
    frame.setClip(zoom > 1 ? new Rectangle(frame.getWidth(), frame.getHeight()) : null);
    stage.magnify(zoom, place.x(), place.y());
  }

  private Box room() {
    return new Box(0, 0, Math.max(1, frame.getWidth()), Math.max(1, frame.getHeight()));
  }

  private double aspect() {
    return room().width() / room().height();
  }
}
