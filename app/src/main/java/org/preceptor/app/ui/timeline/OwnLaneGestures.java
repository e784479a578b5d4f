package org.preceptor.app.ui.timeline;

import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import org.preceptor.app.draw.PhaseLook;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.Track;

/** What the pointer does on the rater's own lane: drag a boundary, or relabel from a menu. */
final class OwnLaneGestures {
  private final ContextMenu menu = new ContextMenu();
  private final Label advice =
      Parts.label("Press a phase's key, or its button above, where that phase begins.", "advice");
  private final TimelineViewModel model;

  OwnLaneGestures(TimelineViewModel model) {
    this.model = model;
    advice.visibleProperty().bind(model.track().map(Track::isEmpty));
    advice.setMouseTransparent(true);
  }

  void attachTo(LaneView lane, Procedure procedure) {
    StackPane strip = Parts.withId("own-track", lane.strip());
    strip.getChildren().add(advice);
    strip.setOnMouseMoved(
        event ->
            strip.setCursor(
                model.boundaryNear(event.getX(), lane.scale()).isPresent()
                    ? Cursor.H_RESIZE
                    : Cursor.DEFAULT));
    strip.setOnMousePressed(
        event -> {
          menu.hide();
          if (event.getButton() == MouseButton.PRIMARY) {
            model.press(event.getX(), lane.scale());
          }
        });
    strip.setOnMouseDragged(
        event -> {
          if (event.isPrimaryButtonDown()) {
            model.dragTo(lane.timeAt(event));
          }
        });
    strip.setOnMouseReleased(event -> model.release());
    strip.setOnContextMenuRequested(
        event -> {
          Time time = lane.scale().timeAt(event.getX());
          if (model.track().getValue().at(time).isPresent()) {
            fillMenu(time, procedure);
            menu.show(strip, event.getScreenX(), event.getScreenY());
          }
        });
  }

  private void fillMenu(Time time, Procedure procedure) {
    menu.getItems().clear();
    for (String phase : procedure.phaseIds()) {
      PhaseLook look = PhaseLook.of(procedure, phase);
      MenuItem relabel = new MenuItem(look.name(), PhaseBar.swatch(look));
      relabel.setMnemonicParsing(false);
      relabel.setOnAction(event -> model.relabel(time, phase));
      menu.getItems().add(relabel);
    }
    MenuItem clear = new MenuItem("Clear this segment");
    clear.setOnAction(event -> model.clear(time));
    menu.getItems().addAll(new SeparatorMenuItem(), clear);
  }
}
