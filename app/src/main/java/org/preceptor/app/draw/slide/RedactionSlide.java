package org.preceptor.app.draw.slide;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.shape.Vertex;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.teaching.Mask;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A case as the person who de-identifies it sees it: all of the picture, with its masks outlined,
 * over its phases and a row of what is cut, blanked or kept on purpose.
 *
 * @param marked the range that is about to be cut, blanked or exported
 */
public record RedactionSlide(
    DeidentifiedCase exhibit,
    Redaction redaction,
    List<TimeRange> kept,
    Optional<TimeRange> marked) {
  private static final Palette PALETTE = Palette.DARK;
  private static final Colour CUT = Colour.of(0xf85149);
  private static final Colour BLANK = Colour.of(0xc9d1d9);
  private static final Colour KEPT = Colour.of(0xf2cc60);
  private static final Lettering LABEL = new Lettering(12, true, Colour.WHITE);
  private static final double MARGIN = 10;
  private static final double ROW = 20;
  private static final double BAND = 3 * ROW + MARGIN;

  public Slide layOut(Time moment, double aspect, Box bounds) {
    Box picture =
        Framing.WHOLE.place(aspect, new Box(0, 0, bounds.width(), bounds.height() - BAND));
    List<Shape> shapes = new ArrayList<>();
    TimeRange now = new TimeRange(moment, moment.plus(new Time(1)));
    for (int index = 0; index < redaction.masks().size(); index++) {
      if (redaction.masks().get(index).showsIn(now)) {
        shapes.addAll(mask(redaction.masks().get(index), index + 1, picture));
      }
    }
    if (redaction.hides(now)) {
      String words =
          redaction.cutsInto(now) ? "Cut: others do not see this" : "Blanked: others see black";
      Box tag =
          new Box(
              picture.x() + MARGIN,
              picture.bottom() - MARGIN - ROW - 4,
              LABEL.widthOf(words) + 12,
              ROW + 4);
      shapes.add(new Shape.Fill(tag, SlideSheet.SHADE, 4));
      shapes.add(LABEL.at(tag.x() + 6, tag.middleY(), words));
    }
    double top = bounds.height() - BAND + 2;
    shapes.addAll(TimeAxis.layOut(scale(bounds, top, ROW), PALETTE));
    shapes.addAll(
        PhaseRibbon.layOut(
            exhibit.track(), exhibit.procedure(), scale(bounds, top + ROW, ROW), PALETTE));
    TimeScale hidden = scale(bounds, top + 2 * ROW + 2, ROW);
    shapes.add(new Shape.Fill(hidden.box(), PALETTE.well(), 3));
    shapes.addAll(blocks(kept, "Kept", KEPT, hidden));
    shapes.addAll(blocks(redaction.blanks(), "Blank", BLANK, hidden));
    shapes.addAll(blocks(redaction.cuts(), "Cut", CUT, hidden));
    TimeScale all = scale(bounds, top, 3 * ROW + 2);
    marked
        .flatMap(all::boxOf)
        .ifPresent(box -> shapes.add(box.filled(PALETTE.accent().withOpacity(0.4))));
    shapes.add(
        new Box(Math.rint(all.x(moment)) - 1, top, 2, all.box().height()).filled(Colour.WHITE));
    return new Slide(List.of(picture), shapes, Optional.of(all));
  }

  private static List<Shape> mask(Mask mask, int number, Box picture) {
    Vertex from = StrokeShapes.placed(mask.topLeft(), picture);
    Vertex to = StrokeShapes.placed(mask.bottomRight(), picture);
    return List.of(
        new Box(from.x(), from.y(), to.x() - from.x(), to.y() - from.y())
            .filled(Colour.BLACK.withOpacity(0.55)),
        new Shape.Line(
            List.of(from, new Vertex(to.x(), from.y()), to, new Vertex(from.x(), to.y()), from),
            2,
            PALETTE.accent()),
        LABEL.at(from.x() + 5, from.y() + 10, Integer.toString(number)));
  }

  private static List<Shape> blocks(
      List<TimeRange> ranges, String word, Colour colour, TimeScale scale) {
    Lettering lettering = new Lettering(11, false, colour.legibleInk());
    return ranges.stream()
        .flatMap(range -> scale.boxOf(range).stream())
        .map(box -> new Box(box.x(), box.y(), Math.max(2, box.width()), box.height()))
        .<Shape>flatMap(
            box ->
                Stream.of(
                    new Shape.Fill(box, colour, 2),
                    lettering.at(box.x() + 3, box.middleY(), lettering.fit(word, box.width() - 4))))
        .toList();
  }

  private TimeScale scale(Box bounds, double top, double height) {
    return new TimeScale(
        exhibit.whole(), new Box(MARGIN, top, bounds.width() - 2 * MARGIN, height));
  }
}
