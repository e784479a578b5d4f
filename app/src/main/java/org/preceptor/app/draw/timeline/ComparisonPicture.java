package org.preceptor.app.draw.timeline;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** True phases over predicted ones, for case after case, as in Fig. 6 of HTT-Net's paper. */
public final class ComparisonPicture {
  private static final Palette PALETTE = Palette.LIGHT;
  private static final double WIDTH = 1000;
  private static final double MARGIN = 20;
  private static final double NAME_WIDTH = 70;
  private static final double LINE = 20;
  private static final Lettering TITLE = new Lettering(12, true, PALETTE.ink());
  private static final Lettering BODY = new Lettering(12, false, PALETTE.ink());
  private static final Lettering NOTE = new Lettering(11, false, PALETTE.faintInk());

  private final List<Shape> shapes = new ArrayList<>();
  private final Procedure procedure;
  private double top = MARGIN / 2;

  /** One case, which is stretched over the picture's whole width. */
  public record Pair(String title, Track truth, Track predicted) {}

  private ComparisonPicture(Procedure procedure) {
    this.procedure = procedure;
  }

  /** Dark on white, 1000 pixels wide and as tall as it needs to be. */
  public static Drawing of(Procedure procedure, List<Pair> cases) {
    ComparisonPicture picture = new ComparisonPicture(procedure);
    picture.legend();
    cases.forEach(picture::pair);
    double height = picture.top + MARGIN / 2;
    return new Drawing(WIDTH, height, picture.shapes).onPaper(PALETTE);
  }

  private void legend() {
    Drawing legend = Legend.layOut(procedure, new Box(MARGIN, top, WIDTH - 2 * MARGIN, 0), BODY);
    shapes.addAll(legend.shapes());
    top += legend.height();
  }

  private void pair(Pair pair) {
    top += LINE / 2;
    shapes.add(TITLE.at(MARGIN, top + LINE / 2, TITLE.fit(pair.title(), WIDTH - 2 * MARGIN)));
    top += LINE;
    TimeRange whole = TimeScale.wholeOf(pair.truth().end());
    ribbon("Truth", pair.truth(), whole);
    ribbon("Predicted", pair.predicted(), whole);
  }

  private void ribbon(String name, Track track, TimeRange whole) {
    Box box = new Box(MARGIN + NAME_WIDTH, top, WIDTH - 2 * MARGIN - NAME_WIDTH, LINE);
    shapes.add(NOTE.at(MARGIN, box.middleY(), name));
    shapes.addAll(PhaseRibbon.layOut(track, procedure, new TimeScale(whole, box), PALETTE));
    top += LINE + 2;
  }
}
