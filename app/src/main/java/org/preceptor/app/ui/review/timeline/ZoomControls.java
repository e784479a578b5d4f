package org.preceptor.app.ui.review.timeline;

import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.timeline.Viewport;
import org.preceptor.app.ui.kit.Parts;

/** The buttons that zoom the timeline, and the bar that scrolls it. */
final class ZoomControls {
  static final double STEP = 2;

  private ZoomControls() {}

  static Node buttons(ViewportViewModel view) {
    return Parts.row(
        "zoom-buttons",
        Parts.iconButton(Feather.ZOOM_OUT, "Zoom the timeline out (−)", () -> view.zoom(1 / STEP)),
        Parts.iconButton(Feather.ZOOM_IN, "Zoom the timeline in (=)", () -> view.zoom(STEP)),
        Parts.iconButton(Feather.CROP, "Fit the selection, or the whole case (Z)", view::fit));
  }

  /** It keeps its room while hidden, so that zooming in does not resize the video. */
  static Node scrollBar(ViewportViewModel view, Box across) {
    ScrollBar bar = new ScrollBar();
    bar.setMax(1);
    bar.setAccessibleText("The part of the case that the timeline shows");
    bar.visibleProperty().bind(view.viewport().map(Viewport::isZoomed));
    bar.visibleAmountProperty().bind(view.viewport().map(Viewport::share));
    bar.blockIncrementProperty().bind(bar.visibleAmountProperty());
    bar.unitIncrementProperty().bind(bar.visibleAmountProperty().divide(10));
    view.viewport().subscribe((was, now) -> bar.setValue(now.travel()));
    bar.valueProperty().subscribe((was, now) -> view.change(v -> v.withTravel(now.doubleValue())));
    VBox.setMargin(bar, new Insets(0, 12, 0, across.x()));
    return bar;
  }
}
