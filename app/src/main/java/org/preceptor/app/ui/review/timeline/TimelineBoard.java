package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.Thumbnails;
import org.preceptor.app.ui.kit.Wheel;
import org.preceptor.app.ui.review.timeline.DragViewModel.Handles;
import org.preceptor.store.domain.timeline.Time;

/** Rows on one time scale, under the playhead and the selection. It answers the pointer for all. */
final class TimelineBoard extends StackPane {
  private static final double NAME_WIDTH = 108;

  /** Room at the right for a row's own scroll bar, so that it stays in line with the others. */
  private static final double GUTTER = 12;

  /** In the board's own coordinates. Names go to the left of its box. */
  final ObservableValue<TimeScale> scale;

  private final Region marker = new Region();
  private final Region band = new Region();
  private final ViewportViewModel view;
  private final Playhead playhead;
  private final DragViewModel drag;
  private final HoverCard card;
  private final Ticker ticker = new Ticker();

  TimelineBoard(
      Node rows,
      TimelineViewModel edits,
      ViewportViewModel view,
      Playhead playhead,
      Thumbnails thumbnails) {
    this.view = view;
    this.playhead = playhead;
    scale =
        Bindings.createObjectBinding(
            () ->
                new TimeScale(
                    view.viewport().getValue().visible(),
                    new Box(NAME_WIDTH, 0, getWidth() - NAME_WIDTH - GUTTER, 0)),
            view.viewport(),
            widthProperty());
    drag = new DragViewModel(edits, view, playhead, scale);
    card = new HoverCard(thumbnails);
    getStyleClass().add("board");
    marker.getStyleClass().add("playhead");
    band.getStyleClass().add("selection");
    for (Region mark : List.of(band, marker)) {
      mark.setManaged(false);
      mark.setMouseTransparent(true);
    }
    getChildren().addAll(rows, band, marker, card);
    for (ObservableValue<?> cause :
        List.of(scale, playhead.position(), view.selection, heightProperty())) {
      cause.subscribe((was, now) -> placeMarks());
    }
    setFocusTraversable(true);
    // On the board and not the lane, which may be replaced in the middle of a drag.
    addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> drag.moveTo(xOf(event)));
    addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          ticker.stop();
          drag.release();
        });
    setOnMouseExited(event -> card.hide());
    // The card covers part of the video, which the rater has turned back to.
    playhead.playing().subscribe((was, now) -> card.hide());
    setOnScroll(this::scroll);
    setOnZoom(event -> zoom(event.getZoomFactor(), event.getX()));
  }

  /**
   * Makes a node scrub when pressed, select with Shift, and show a card when pointed at.
   *
   * @param hint the card's words, given an x on the board and a y in the node
   */
  void track(Node strip, BiFunction<Double, Double, String> hint, Handles handles) {
    strip.setOnMouseMoved(
        event -> {
          double x = xOf(event);
          boolean grip = drag.boundaryNear(handles, x).isPresent();
          strip.setCursor(grip ? Cursor.H_RESIZE : Cursor.DEFAULT);
          card.show(scale.getValue().timeAt(x), hint.apply(x, event.getY()), x, getWidth());
        });
    strip.setOnMousePressed(event -> press(event, handles));
  }

  /** As {@link #track}, and a double click selects what it lands on. */
  void track(LaneView lane, Handles handles) {
    track(lane.strip(), (x, y) -> lane.hint(x), handles);
    lane.strip()
        .setOnMouseClicked(
            event -> {
              if (event.getClickCount() == 2 && event.getButton() == MouseButton.PRIMARY) {
                lane.lane().extent().apply(timeAt(event.getSceneX())).ifPresent(view::select);
              }
            });
  }

  /** Hands the drag that has just begun to a row. */
  void hold(Consumer<Time> onMove, Runnable onRelease) {
    requestFocus();
    card.hide();
    ticker.start();
    drag.begin(onMove, onRelease);
  }

  double xAt(double sceneX) {
    return sceneToLocal(sceneX, 0).getX();
  }

  Time timeAt(double sceneX) {
    return scale.getValue().timeAt(xAt(sceneX));
  }

  Time ownTimeAt(double sceneX) {
    return drag.ownTimeAt(xAt(sceneX));
  }

  private void press(MouseEvent event, Handles handles) {
    requestFocus();
    card.hide();
    double x = xOf(event);
    if (event.getButton() != MouseButton.PRIMARY || x < NAME_WIDTH) {
      return;
    }
    ticker.start();
    if (event.isShiftDown()) {
      drag.selectFrom(x);
    } else {
      drag.boundaryNear(handles, x)
          .ifPresentOrElse(boundary -> drag.takeHold(handles, boundary), () -> drag.scrubFrom(x));
    }
  }

  /** Some platforms turn Shift and the wheel into a sideways scroll, and others do not. */
  private void scroll(ScrollEvent event) {
    boolean sideways = Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY());
    if (sideways || event.isShiftDown()) {
      double pixels = sideways ? event.getDeltaX() : event.getDeltaY();
      view.change(now -> now.panned(-pixels / Math.max(1, scale.getValue().box().width())));
      card.hide();
    } else {
      zoom(Wheel.zoom(event), event.getX());
    }
  }

  private void zoom(double factor, double x) {
    view.change(now -> now.zoomed(factor, scale.getValue().timeAt(x)));
  }

  private double xOf(MouseEvent event) {
    return sceneToLocal(event.getSceneX(), event.getSceneY()).getX();
  }

  private void placeMarks() {
    TimeScale now = scale.getValue();
    Time position = playhead.position().getValue();
    marker.setVisible(now.visible().contains(position));
    marker.resize(2, getHeight());
    marker.setTranslateX(Math.rint(now.x(position)) - 1);
    Optional<Box> selected = view.selection.get().flatMap(now::boxOf);
    band.setVisible(selected.isPresent());
    selected.ifPresent(
        box ->
            band.resizeRelocate(
                Math.rint(box.x()), 0, Math.max(2, Math.ceil(box.width())), getHeight()));
  }

  /** Runs only while a button is down. */
  private final class Ticker extends AnimationTimer {
    private long last;

    @Override
    public void start() {
      last = System.nanoTime();
      super.start();
    }

    @Override
    public void handle(long pulse) {
      long now = System.nanoTime();
      drag.linger((now - last) / 1e9);
      last = now;
    }
  }
}
