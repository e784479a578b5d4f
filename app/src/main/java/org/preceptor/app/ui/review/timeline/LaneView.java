package org.preceptor.app.ui.review.timeline;

import java.util.List;
import java.util.function.DoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.app.ui.kit.DrawingView;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.kit.Theme;

/** A lane's name beside its drawing, which lines up with the board's scale. */
final class LaneView extends HBox {
  private final StackPane heading;
  private final StackPane strip;
  private final DrawingView drawing;
  private final ObservableValue<TimeScale> shared;
  private final TimelineRow lane;

  LaneView(TimelineRow lane, ObservableValue<TimeScale> shared, ObservableValue<Theme> theme) {
    this.lane = lane;
    this.shared = shared;
    getStyleClass().addAll("row", "lane", lane.kind());
    heading = new StackPane(Parts.label(lane.name(), "name"));
    heading.setAlignment(Pos.CENTER_LEFT);
    heading.setMinWidth(shared.getValue().box().x());
    heading.setMaxWidth(shared.getValue().box().x());
    drawing =
        new DrawingView(
            box ->
                lane.layout()
                    .apply(
                        new TimeScale(shared.getValue().visible(), box),
                        theme.getValue().palette()));
    strip = new StackPane(drawing);
    strip.getStyleClass().add("strip");
    strip.setMinWidth(0);
    strip.maxWidthProperty().bind(shared.map(scale -> scale.box().width()).when(inScene()));
    setHgrow(strip, Priority.ALWAYS);
    getChildren().addAll(heading, strip);
  }

  TimelineRow lane() {
    return lane;
  }

  /** The part that holds the name. */
  StackPane heading() {
    return heading;
  }

  /** The part that shows time, and takes the pointer. */
  StackPane strip() {
    return strip;
  }

  /** What to say to a pointer at {@code x} on the board. */
  String hint(double x) {
    Box box = shared.getValue().box();
    Box own = new Box(box.x(), 0, box.width(), strip.getHeight());
    return lane.hint().apply(new TimeScale(shared.getValue().visible(), own), x);
  }

  /** Opens a menu at a right click. {@code items} are those for a pointer at an x in the scene. */
  void offer(ContextMenu menu, DoubleFunction<List<MenuItem>> items) {
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> menu.hide());
    strip.setOnContextMenuRequested(
        event -> {
          menu.getItems().setAll(items.apply(event.getSceneX()));
          menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
  }

  void repaint() {
    drawing.repaint();
  }

  /** Lanes come and go with the case, and one that has gone must stop following the scale. */
  private ObservableValue<Boolean> inScene() {
    return sceneProperty().map(scene -> true).orElse(false);
  }
}
