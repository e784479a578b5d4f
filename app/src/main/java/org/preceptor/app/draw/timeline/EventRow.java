package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Vertex;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.TimeSet;

/**
 * Events along the clock. A major one is a triangle and any other a diamond, whatever its colour.
 */
public final class EventRow {
  private static final Colour UNGRADED = Colour.of(0x8b949e);
  private static final Colour MINOR = Colour.of(0x56b4e9);
  private static final Colour MODERATE = Colour.of(0xe69f00);
  private static final Colour MAJOR = Colour.of(0xf85149);
  private static final double BAR = 3;

  private EventRow() {}

  /** People's events, in order of time, over a line along the top for the time looked through. */
  public static List<Shape> layOut(
      List<Mark> events, TimeSet looked, TimeScale scale, Palette palette) {
    Box row = scale.box();
    List<Shape> shapes =
        new ArrayList<>(MarkRow.bars(looked, strip(scale, row.y(), 2), palette.accent()));
    TimeSet stretches =
        new TimeSet(
            events.stream().filter(each -> each.end().isPresent()).map(Mark::range).toList());
    shapes.addAll(MarkRow.bars(stretches, strip(scale, row.middleY() - BAR / 2, BAR), UNGRADED));
    // The gravest of a pixel stands for them all, so the width bounds the number of shapes.
    Map<Long, Integer> gravest = new HashMap<>();
    events.stream()
        .filter(each -> scale.visible().contains(each.start()))
        .forEach(each -> gravest.merge(Math.round(scale.x(each.start())), rank(each), Math::max));
    gravest.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .forEach(each -> shapes.add(glyph(each.getKey(), each.getValue(), row)));
    return shapes;
  }

  /** The time in which a model sees an event, as a line along the foot. */
  public static List<Shape> drafted(TimeSet seen, TimeScale scale) {
    return MarkRow.bars(seen, strip(scale, scale.box().bottom() - 2, 2), MODERATE);
  }

  private static TimeScale strip(TimeScale scale, double top, double height) {
    return new TimeScale(
        scale.visible(), new Box(scale.box().x(), top, scale.box().width(), height));
  }

  private static int rank(Mark event) {
    return event
        .detail()
        .severity()
        .map(
            level ->
                switch (level) {
                  case MINOR -> 1;
                  case MODERATE -> 2;
                  case MAJOR -> 3;
                })
        .orElse(0);
  }

  private static Shape glyph(double x, int rank, Box row) {
    Colour colour = List.of(UNGRADED, MINOR, MODERATE, MAJOR).get(rank);
    double half = row.height() / 2 - 1;
    double y = row.middleY();
    Vertex top = new Vertex(x, y - half);
    return new Shape.Patch(
        colour.equals(MAJOR)
            ? List.of(top, new Vertex(x + half, y + half), new Vertex(x - half, y + half))
            : List.of(
                top, new Vertex(x + half, y), new Vertex(x, y + half), new Vertex(x - half, y)),
        colour);
  }
}
