package org.preceptor.app.ui.timeline;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.Box;
import org.preceptor.app.draw.TimeScale;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.TimeRange;

/** A lane's name beside its drawing. */
final class LaneView extends HBox {
  /** Where every lane's drawing starts, which the playhead must know too. */
  static final double NAME_WIDTH = 104;

  private final StackPane strip;
  private final DrawingView drawing;
  private final TimeRange visible;

  LaneView(Lane lane, TimeRange visible, ObservableValue<Theme> theme) {
    this.visible = visible;
    getStyleClass().addAll("row", "lane", lane.kind());
    Label name = Parts.label(lane.name(), "name");
    name.setMinWidth(NAME_WIDTH);
    name.setMaxWidth(NAME_WIDTH);
    drawing =
        new DrawingView(
            box -> lane.layout().apply(new TimeScale(visible, box), theme.getValue().palette()));
    strip = new StackPane(drawing);
    strip.getStyleClass().add("strip");
    setHgrow(strip, Priority.ALWAYS);
    getChildren().addAll(name, strip);

    Tooltip hint = new Tooltip();
    Tooltip.install(strip, hint);
    strip.addEventHandler(
        MouseEvent.MOUSE_MOVED, event -> hint.setText(lane.hint().apply(timeAt(event))));
  }

  /** The part that shows time, and takes the pointer. */
  StackPane strip() {
    return strip;
  }

  TimeScale scale() {
    return new TimeScale(visible, new Box(0, 0, strip.getWidth(), strip.getHeight()));
  }

  Time timeAt(MouseEvent event) {
    return scale().timeAt(event.getX());
  }

  void repaint() {
    drawing.repaint();
  }
}
