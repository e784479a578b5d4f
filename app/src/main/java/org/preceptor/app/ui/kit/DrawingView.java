package org.preceptor.app.ui.kit;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Shape;

/** Shows shapes that are laid out to fit it, and repaints at most once a frame. */
public final class DrawingView extends Region {
  /** Lays shapes out in the room that the view has been given. */
  @FunctionalInterface
  public interface Layout {
    List<Shape> within(Box bounds);
  }

  private final Canvas canvas = new Canvas();
  private final Layout layout;
  private boolean stale = true;

  public DrawingView(Layout layout) {
    this.layout = layout;
    canvas.setManaged(false);
    getChildren().add(canvas);
  }

  /** Lays the shapes out afresh before the next frame. A change of size does so by itself. */
  public void repaint() {
    stale = true;
    setNeedsLayout(true);
  }

  @Override
  protected void layoutChildren() {
    if (!stale && canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight()) {
      return;
    }
    stale = false;
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    canvas.getGraphicsContext2D().clearRect(0, 0, getWidth(), getHeight());
    CanvasPainter painter = new CanvasPainter(canvas.getGraphicsContext2D());
    layout.within(new Box(0, 0, getWidth(), getHeight())).forEach(each -> each.paintWith(painter));
  }
}
