package org.preceptor.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Comment;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** The case across a printed page: every track, the takeovers, and the comments by number. */
final class ReportTimeline {
  /** An A4 page between its margins, in CSS pixels. */
  private static final double WIDTH = 672;

  private static final double PIN = 16;
  private static final int MOST_ROWS_OF_PINS = 6;
  private static final Palette PALETTE = Palette.LIGHT;
  private static final Colour STRENGTH = Colour.of(0x1a7f37);
  private static final Colour NOTE = Colour.of(0x6e7781);
  private static final Colour IMPROVE = Colour.of(0xbc4c00);
  private static final Colour EVENT = Colour.of(0xb3202c);
  private static final Lettering CAPTION = new Lettering(10.5, false, PALETTE.faintInk());
  private static final Lettering NUMBER = new Lettering(10, true, PALETTE.paper());

  private final List<Shape> shapes = new ArrayList<>();
  private final TimeRange whole;
  private double top;

  private ReportTimeline(Time duration) {
    whole = TimeScale.wholeOf(duration);
  }

  static Drawing of(CaseWork work) {
    ReportTimeline timeline = new ReportTimeline(work.duration());
    timeline.row(18, scale -> TimeAxis.layOut(scale, PALETTE));
    for (AuthoredTrack each : FigureTable.drawn(work)) {
      timeline.caption(each.author().name() + " · " + FigureTable.role(each.author()));
      timeline.row(
          28,
          scale -> PhaseRibbon.layOut(each.track(), work.subject().procedure(), scale, PALETTE));
    }
    timeline.takeovers(work.reference().takeovers());
    timeline.events(ReportedMark.events(work).stream().map(ReportedMark::mark).toList());
    timeline.pins(
        ReportedMark.comments(work).stream().map(each -> Comment.of(each.mark())).toList());
    return new Drawing(WIDTH, timeline.top, timeline.shapes);
  }

  private void takeovers(List<TimeRange> ranges) {
    if (ranges.isEmpty()) {
      return;
    }
    caption("Supervisor operating");
    TimeScale scale = scale(9);
    shapes.add(new Shape.Fill(scale.box(), PALETTE.well(), 2));
    ranges.stream()
        .flatMap(range -> scale.boxOf(range).stream())
        .map(box -> new Box(box.x(), box.y(), Math.max(2, box.width()), box.height()))
        .forEach(box -> shapes.add(new Shape.Fill(box, PALETTE.ink(), 2)));
    top += 11;
  }

  private void events(List<Mark> events) {
    if (events.isEmpty()) {
      return;
    }
    caption("Events");
    TimeScale scale = scale(9);
    shapes.add(new Shape.Fill(scale.box(), PALETTE.well(), 2));
    for (Mark event : events) {
      double x = Math.min(WIDTH - 3, scale.x(event.start()));
      double length = event.end().map(end -> scale.x(end) - x).orElse(0.0);
      shapes.add(new Shape.Fill(new Box(x, top, Math.max(3, length), 9), EVENT, 0));
    }
    top += 11;
  }

  /** A pin goes in the first row that has room. When none has, its tick stands for it alone. */
  private void pins(List<Comment> comments) {
    if (comments.isEmpty()) {
      return;
    }
    caption("Comments");
    TimeScale scale = scale(6);
    shapes.add(new Shape.Fill(scale.box(), PALETTE.well(), 2));
    double[] freeFrom = new double[MOST_ROWS_OF_PINS];
    int rows = 0;
    for (int index = 0; index < comments.size(); index++) {
      Comment comment = comments.get(index);
      Colour colour =
          switch (comment.kind()) {
            case STRENGTH -> STRENGTH;
            case IMPROVE -> IMPROVE;
            case NOTE -> NOTE;
          };
      double x = Math.min(WIDTH - 2, scale.x(comment.time()));
      double length = comment.range().flatMap(scale::boxOf).map(Box::width).orElse(0.0);
      shapes.add(new Shape.Fill(new Box(x, top, Math.max(2, length), 6), colour, 0));
      String number = Integer.toString(index + 1);
      double width = PIN + 5 * (number.length() - 1);
      double left = Math.max(0, Math.min(WIDTH - width, x + 1 - width / 2));
      int row = 0;
      while (row < freeFrom.length && freeFrom[row] > left) {
        row++;
      }
      if (row < freeFrom.length) {
        freeFrom[row] = left + width + 1;
        rows = Math.max(rows, row + 1);
        double y = top + 8 + row * (PIN + 2);
        shapes.add(new Shape.Fill(new Box(left, y, width, PIN), colour, PIN / 2));
        shapes.add(new Shape.Text(number, left + 5, y + 11.6, NUMBER));
      }
    }
    top += 8 + rows * (PIN + 2);
  }

  private void caption(String text) {
    shapes.add(new Shape.Text(CAPTION.fit(text, WIDTH), 0, top + 14, CAPTION));
    top += 18;
  }

  private void row(double height, Function<TimeScale, List<Shape>> layout) {
    shapes.addAll(layout.apply(scale(height)));
    top += height + 2;
  }

  private TimeScale scale(double height) {
    return new TimeScale(whole, new Box(0, top, WIDTH, height));
  }
}
