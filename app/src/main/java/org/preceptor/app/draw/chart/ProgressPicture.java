package org.preceptor.app.draw.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;

/** Lays out all of a trainee's charts from top to bottom, dark on white. */
public final class ProgressPicture {
  private static final double WIDTH = 1000;
  private static final double MARGIN = 24;
  private static final double ROOM = WIDTH - 2 * MARGIN;
  private static final double CURVE_HEIGHT = 360;
  private static final double TILE_HEIGHT = 170;
  private static final int COLUMNS = 3;
  private static final int MOST_LINES = 4;
  private static final Palette PALETTE = Palette.LIGHT;
  private static final Lettering TITLE = new Lettering(18, true, PALETTE.ink());
  private static final Lettering HEADING = new Lettering(15, true, PALETTE.ink());
  private static final Lettering NOTE = new Lettering(12, false, PALETTE.faintInk());

  private final List<Shape> shapes = new ArrayList<>();
  private double top = MARGIN;

  private ProgressPicture() {}

  /** Groups in which nothing was measured are left out. */
  public static Drawing of(
      String title, String basis, ProgressCurve curve, List<TrendGroup> groups) {
    ProgressPicture page = new ProgressPicture();
    page.write(title, TITLE);
    page.write(basis, NOTE);
    page.top += MARGIN / 2;
    page.add(new ProgressChart(curve, new Box(MARGIN, page.top, ROOM, CURVE_HEIGHT), PALETTE));
    page.top += CURVE_HEIGHT;
    groups.stream().filter(TrendGroup::isMeasured).forEach(each -> page.add(each, curve.dates()));
    return new Drawing(WIDTH, page.top + MARGIN, page.shapes).onPaper(PALETTE);
  }

  private void add(TrendGroup group, List<String> dates) {
    top += MARGIN / 2;
    write(group.heading(), HEADING);
    write(group.note(), NOTE);
    top += MARGIN / 2;
    double step = (ROOM + MARGIN) / COLUMNS;
    List<Trend> trends = group.trends();
    for (int index = 0; index < trends.size(); index++) {
      int column = index % COLUMNS;
      Box tile = new Box(MARGIN + column * step, top, step - MARGIN, TILE_HEIGHT);
      add(new TrendChart(trends.get(index), dates, tile, PALETTE));
      if (column == COLUMNS - 1 || index == trends.size() - 1) {
        top += TILE_HEIGHT + MARGIN / 2;
      }
    }
  }

  private void add(CaseChart chart) {
    shapes.addAll(chart.layOut(OptionalInt.empty()));
  }

  private void write(String text, Lettering lettering) {
    double height = 1.5 * lettering.size();
    for (String line : lettering.wrap(text, ROOM, MOST_LINES)) {
      shapes.add(lettering.at(MARGIN, top + height / 2, line));
      top += height;
    }
  }
}
