package org.preceptor.app.ui.review.marks;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.slide.StrokeShapes;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Gesture;
import org.preceptor.app.ui.kit.StrokeTextBox;
import org.preceptor.store.domain.Spot;

/** Shows drawings and boxes over the picture, and takes the pointer only while one can be made. */
final class MarkLayer extends Region {
  /** A magnified picture can be larger than any canvas, which is then stretched instead. */
  private static final double WIDEST_CANVAS = 2048;

  private final ObservableValue<MarkLayerViewModel.Shown> shown;
  private final ObservableValue<Optional<Gesture>> gesture;
  private final DrawingView canvas = new DrawingView(this::layOut);
  private final Scale stretch = new Scale();

  MarkLayer(MarkLayerViewModel model) {
    shown = model.shown();
    gesture = model.gesture();
    setId("mark-layer");
    canvas.setManaged(false);
    canvas.setMouseTransparent(true);
    canvas.getTransforms().add(stretch);
    // Even an empty canvas over the picture would be drawn again with every frame.
    canvas.visibleProperty().bind(shown.map(now -> !now.isEmpty()));
    shown.subscribe((was, now) -> canvas.repaint());
    gesture.subscribe((was, now) -> setMouseTransparent(now.isEmpty()));
    setCursor(Cursor.CROSSHAIR);
    getChildren()
        .addAll(
            canvas,
            new StrokeTextBox(
                model.drawing, this, () -> Optional.of(new Box(0, 0, getWidth(), getHeight()))));
    addEventHandler(MouseEvent.ANY, this::take);
  }

  @Override
  protected void layoutChildren() {
    double times = Math.max(1, getWidth() / WIDEST_CANVAS);
    stretch.setX(times);
    stretch.setY(times);
    canvas.resize(getWidth() / times, getHeight() / times);
  }

  private List<Shape> layOut(Box picture) {
    return Stream.concat(
            StrokeShapes.layOut(shown.getValue().strokes(), picture).stream(),
            shown.getValue().boxed().stream()
                .flatMap(mark -> StrokeShapes.boxOf(mark, picture).stream()))
        .toList();
  }

  /** The focus stays in the editor, so that words and a drawing can be made in any order. */
  private void take(MouseEvent event) {
    event.consume();
    Gesture current = gesture.getValue().orElse(null);
    if (current == null || event.getButton() != MouseButton.PRIMARY) {
      return;
    }
    Spot spot = Spot.nearest(event.getX() / getWidth(), event.getY() / getHeight());
    if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
      current.press(spot);
    } else if (event.getEventType() == MouseEvent.MOUSE_DRAGGED) {
      current.drag(spot);
    } else if (event.getEventType() == MouseEvent.MOUSE_RELEASED) {
      // A busy window may have been told of none of the pointer's way here.
      current.drag(spot);
      current.release();
    }
  }
}
