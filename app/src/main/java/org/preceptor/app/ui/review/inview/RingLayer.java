package org.preceptor.app.ui.review.inview;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.preceptor.app.ui.kit.Parts;
import org.preceptor.app.ui.review.inview.InViewViewModel.Ring;

/**
 * A small ring and a name on each instrument. They are white on black, which no tissue, fluid or
 * dye is, and are nodes since a canvas over the picture would be drawn again with every frame.
 */
final class RingLayer extends Region {
  private static final double RADIUS = 11;
  private static final double GAP = 4;

  private final ObservableValue<List<Ring>> rings;
  private final Map<String, Marker> markers = new HashMap<>();

  private record Marker(Region ring, Label name) {
    void setVisible(boolean visible) {
      ring.setVisible(visible);
      name.setVisible(visible);
    }
  }

  RingLayer(ObservableValue<List<Ring>> rings) {
    this.rings = rings;
    rings.subscribe(this::show);
  }

  @Override
  protected void layoutChildren() {
    List<Bounds> taken = new ArrayList<>();
    for (Ring each : rings.getValue()) {
      Marker marker = marker(each.name());
      double x = each.x() * getWidth();
      double y = each.y() * getHeight();
      marker
          .ring()
          .resizeRelocate(
              snapPositionX(x - RADIUS), snapPositionY(y - RADIUS), 2 * RADIUS, 2 * RADIUS);
      Label name = marker.name();
      name.autosize();
      double left = Math.max(0, Math.min(getWidth() - name.getWidth(), x - name.getWidth() / 2));
      name.relocate(snapPositionX(left), snapPositionY(y - RADIUS - GAP - name.getHeight()));
      if (name.getLayoutY() < 0 || taken.stream().anyMatch(name.getBoundsInParent()::intersects)) {
        name.setLayoutY(snapPositionY(Math.min(getHeight() - name.getHeight(), y + RADIUS + GAP)));
      }
      taken.add(name.getBoundsInParent());
    }
  }

  private void show(List<Ring> now) {
    Set<String> names = now.stream().map(Ring::name).collect(toSet());
    names.forEach(this::marker);
    markers.forEach((name, marker) -> marker.setVisible(names.contains(name)));
    requestLayout();
  }

  private Marker marker(String instrument) {
    return markers.computeIfAbsent(
        instrument,
        name -> {
          Marker made = new Marker(new Region(), Parts.label(name, "ring-name"));
          made.ring().getStyleClass().add("ring");
          getChildren().addAll(made.ring(), made.name());
          return made;
        });
  }
}
