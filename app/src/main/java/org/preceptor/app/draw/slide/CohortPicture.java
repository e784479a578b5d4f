package org.preceptor.app.draw.slide;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.Legend;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.Phase;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Many cases' timelines, stacked. In real time they share one clock; normalised, each is stretched
 * over the whole width. It is laid out a row at a time, so that a list can show any number.
 */
public record CohortPicture(List<DeidentifiedCase> cases, boolean normalised, Palette palette) {
  public static final double AXIS_HEIGHT = 22;

  private static final double WIDTH = 1000;
  private static final double MARGIN = 20;
  private static final double NAME_WIDTH = 170;
  private static final double LENGTH_WIDTH = 58;
  private static final double PAGE_OF_ROWS = 440;

  public CohortPicture {
    cases = List.copyOf(cases);
  }

  /** All of it on one page, 1000 pixels wide, with the rows thinner the more there are. */
  public Drawing page() {
    double inner = WIDTH - 2 * MARGIN;
    double rowHeight = Math.max(14, Math.min(44, Math.floor(PAGE_OF_ROWS / cases.size())));
    List<Shape> shapes = new ArrayList<>(axis(new Box(MARGIN, MARGIN / 2, inner, AXIS_HEIGHT)));
    double top = MARGIN / 2 + AXIS_HEIGHT;
    for (DeidentifiedCase each : cases) {
      shapes.addAll(row(each, new Box(MARGIN, top, inner, rowHeight)));
      top += rowHeight;
    }
    Drawing legend = legend(new Box(MARGIN, top + 8, inner, 0));
    shapes.addAll(legend.shapes());
    double height = top + 8 + legend.height() + MARGIN / 2;
    return new Drawing(WIDTH, height, shapes).onPaper(palette);
  }

  public List<Shape> axis(Box row) {
    Box box = ribbonIn(row);
    if (!normalised) {
      return TimeAxis.layOut(new TimeScale(longest(), box), palette);
    }
    List<Shape> shapes = new ArrayList<>();
    for (double share : new double[] {0, 0.25, 0.5, 0.75, 1}) {
      double x = Math.floor(box.x() + share * box.width());
      shapes.add(
          new Box(x, box.y() + 3, 1, box.height() - 6).filled(palette.faintInk().withOpacity(0.5)));
      shapes.add(faint().at(x + 4, box.middleY(), Percent.of(share)));
    }
    return shapes;
  }

  public List<Shape> row(DeidentifiedCase each, Box row) {
    Lettering name = new Lettering(Math.min(12, row.height() - 4), false, palette.ink());
    Box room = ribbonIn(row);
    double share = normalised ? 1 : each.whole().length().seconds() / longest().length().seconds();
    Box ribbon = new Box(room.x(), room.y() + 1, room.width() * share, room.height() - 2);
    String marks =
        (each.synthetic() ? " · synthetic" : "") + (each.draftBy().isPresent() ? " · draft" : "");
    List<Shape> shapes =
        new ArrayList<>(
            PhaseRibbon.layOut(
                each.track(), each.procedure(), new TimeScale(each.whole(), ribbon), palette));
    shapes.add(
        name.at(
            row.x(),
            row.middleY(),
            name.fit(each.name(), NAME_WIDTH - 6 - name.widthOf(marks)) + marks));
    shapes.add(faint().at(ribbon.right() + 6, row.middleY(), each.whole().length().clock()));
    return shapes;
  }

  /**
   * Every procedure's phases, and whose drafts are among the rows. Its height is that of its lines.
   */
  public Drawing legend(Box room) {
    List<Shape> shapes = new ArrayList<>();
    double top = room.y();
    Set<List<Phase>> listed = new HashSet<>();
    for (DeidentifiedCase each : cases) {
      if (listed.add(each.procedure().phases())) {
        Drawing legend =
            Legend.layOut(
                each.procedure(),
                new Box(room.x(), top, room.width(), 0),
                new Lettering(12, false, palette.ink()));
        shapes.addAll(legend.shapes());
        top += legend.height();
      }
    }
    List<String> models =
        cases.stream().flatMap(each -> each.draftBy().stream()).distinct().toList();
    if (!models.isEmpty()) {
      String note =
          "A draft is by the model "
              + String.join(" or ", models)
              + ", and no person has checked it.";
      shapes.add(faint().at(room.x(), top + AXIS_HEIGHT / 2, faint().fit(note, room.width())));
      top += AXIS_HEIGHT;
    }
    return new Drawing(room.width(), top - room.y(), shapes);
  }

  private TimeRange longest() {
    return cases.stream()
        .map(DeidentifiedCase::whole)
        .max(Comparator.comparing(TimeRange::end))
        .orElse(TimeRange.ofSeconds(0, 1));
  }

  private static Box ribbonIn(Box row) {
    return new Box(
        row.x() + NAME_WIDTH, row.y(), row.width() - NAME_WIDTH - LENGTH_WIDTH, row.height());
  }

  private Lettering faint() {
    return new Lettering(11, false, palette.faintInk());
  }
}
