package org.preceptor.app.draw.slide;

import static org.preceptor.app.draw.slide.SlideSheet.MARGIN;

import java.util.List;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.timeline.Alignment;
import org.preceptor.store.domain.timeline.Alignment.Pacing;
import org.preceptor.store.domain.timeline.Alignment.Side;
import org.preceptor.store.domain.timeline.Alignment.Step;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Two cases side by side, over the phase that they are in and a ribbon for each on one clock. */
public record ComparisonSlide(
    DeidentifiedCase left, DeidentifiedCase right, Alignment alignment, Pacing pacing) {
  private static final double HEADING = 20;
  private static final double PHASE_ROW = 22;
  private static final double RIBBON = 17;
  private static final double NAME_WIDTH = 58;
  private static final double BAND = 6 + PHASE_ROW + 22 + 2 * RIBBON + 2 + MARGIN;
  private static final Lettering NAME = new Lettering(13, true, Colour.WHITE);
  private static final Lettering BODY = new Lettering(12, false, Colour.of(0xc9d1d9));
  private static final Lettering SMALL = new Lettering(11, false, Colour.WHITE);
  private static final Lettering DRAFT = new Lettering(10, false, SlideSheet.DRAFT);

  /**
   * One side's picture.
   *
   * @param hidden whether the frame is blanked or cut, or there is no video
   */
  public record Frame(double aspect, boolean hidden) {}

  /** The frames are the left one and then the right. */
  public Slide layOut(Time clock, List<Frame> frames, Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    Step step = alignment.stepAt(clock);
    double half = sheet.width() / 2 - 1;
    double top = sheet.height() - BAND;
    for (Side side : Side.values()) {
      Frame frame = frames.get(side.place());
      Box picture =
          sheet.picture(
              frame.aspect(), new Box(side.place() * (half + 2), HEADING, half, top - 2 * HEADING));
      side(sheet, side, clock, picture);
      if (step.of(side).isEmpty()) {
        sheet.add(picture.filled(Colour.BLACK.withOpacity(0.6)));
        sheet.notice(
            occurs(step, side) ? "Not at this point in this case" : "No such phase in this case",
            picture);
      } else if (frame.hidden()) {
        sheet.notice(ClipSlide.HIDDEN, picture);
      }
    }
    Box row = new Box(MARGIN, top + 6, sheet.width() - 2 * MARGIN, PHASE_ROW);
    sheet.phase(
        left.procedure().phase(step.phase()).isPresent()
            ? left.look(step.phase())
            : right.look(step.phase()),
        row);
    sheet.add(BODY.at(row.x(), row.bottom() + 11, BODY.fit(difference(step), row.width())));
    ribbons(
        sheet,
        clock,
        new Box(row.x() + NAME_WIDTH, row.bottom() + 22, row.width() - NAME_WIDTH, 2 * RIBBON + 2));
    return sheet.finish();
  }

  /** Which case takes longer over a step, and by how much. */
  String difference(Step step) {
    if (step.ranges().size() == 1) {
      Side present = step.of(Side.LEFT).isPresent() ? Side.LEFT : Side.RIGHT;
      Side waiting = present == Side.LEFT ? Side.RIGHT : Side.LEFT;
      return occurs(step, waiting)
          ? exhibit(waiting).name() + " does this at another point"
          : "Only in " + exhibit(present).name();
    }
    long lead = Math.round(length(step, Side.LEFT) - length(step, Side.RIGHT));
    return lead == 0
        ? "Both take as long"
        : "%s takes %s longer"
            .formatted(
                (lead > 0 ? left : right).name(), Time.ofSeconds((double) Math.abs(lead)).clock());
  }

  /** In the whole seconds that are shown, so that the difference agrees with them. */
  private static double length(Step step, Side side) {
    return Math.floor(step.of(side).orElseThrow().length().seconds());
  }

  private void side(SlideSheet sheet, Side side, Time clock, Box picture) {
    DeidentifiedCase exhibit = exhibit(side);
    Step step = alignment.stepAt(clock);
    double x = picture.x() + MARGIN;
    double room = Math.max(picture.width(), sheet.width() / 3) - 2 * MARGIN;
    sheet.add(NAME.at(x, picture.y() - HEADING / 2, NAME.fit(exhibit.title(), room)));
    exhibit
        .draftNote()
        .ifPresent(
            note -> {
              sheet.add(
                  new Box(
                          picture.x(),
                          picture.y(),
                          Math.min(room, DRAFT.widthOf(note)) + 2 * MARGIN,
                          15)
                      .filled(SlideSheet.SHADE));
              sheet.add(DRAFT.at(x, picture.y() + 7.5, DRAFT.fit(note, room)));
            });
    step.of(side)
        .ifPresent(
            range -> {
              Time moment = alignment.momentOf(side, clock, pacing);
              String spent = moment.minus(range.start()).clock() + " of " + range.length().clock();
              sheet.add(
                  BODY.at(
                      x,
                      picture.bottom() + HEADING / 2,
                      BODY.fit(spent + pace(step, range, moment), room)));
            });
  }

  private String pace(Step step, TimeRange range, Time moment) {
    double speed = range.length().seconds() / step.span().length().seconds();
    if (speed > 0.995) {
      return "";
    }
    return pacing == Pacing.LOCKED
        ? " · slowed to " + Percent.of(speed)
        : moment.equals(range.last()) ? " · finished" : "";
  }

  private void ribbons(SlideSheet sheet, Time clock, Box both) {
    for (Side side : Side.values()) {
      Box box = new Box(both.x(), both.y() + side.place() * (RIBBON + 2), both.width(), RIBBON);
      sheet.add(SMALL.at(MARGIN, box.middleY(), SMALL.fit(exhibit(side).name(), NAME_WIDTH - 3)));
      sheet.add(
          PhaseRibbon.layOut(
              alignment.trackOf(side, pacing),
              exhibit(side).procedure(),
              new TimeScale(alignment.span(), box),
              SlideSheet.PALETTE));
    }
    sheet.playhead(new TimeScale(alignment.span(), both), clock);
  }

  private boolean occurs(Step step, Side side) {
    return exhibit(side).track().durations().containsKey(step.phase());
  }

  private DeidentifiedCase exhibit(Side side) {
    return side == Side.LEFT ? left : right;
  }
}
