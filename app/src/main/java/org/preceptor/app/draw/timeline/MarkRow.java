package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.TimeSet;

/** When one label is marked. The well shows only where its author looked for it. */
public final class MarkRow {
  private MarkRow() {}

  public static List<Shape> layOut(
      TimeSet marked, TimeSet looked, TimeScale scale, Palette palette) {
    return Stream.concat(
            bars(looked, scale, palette.well()).stream(),
            bars(marked, scale, palette.faintInk()).stream())
        .toList();
  }

  /** No pixel is painted twice, so the width bounds the number of shapes. */
  static List<Shape> bars(TimeSet time, TimeScale scale, Colour colour) {
    List<Shape> bars = new ArrayList<>();
    double painted = Double.NEGATIVE_INFINITY;
    for (TimeRange range : time.ranges()) {
      Box box = scale.boxOf(range).orElse(null);
      if (box != null && Math.floor(box.right()) > painted) {
        double left = Math.max(painted, Math.floor(box.x()));
        painted = Math.max(left + 1, Math.floor(box.right()));
        bars.add(new Box(left, box.y(), painted - left, box.height()).filled(colour));
      }
    }
    return bars;
  }
}
