package org.preceptor.app.draw.slide;

import static org.preceptor.app.draw.slide.SlideSheet.MARGIN;

import java.util.List;
import java.util.Set;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Excerpt;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * A clip as its audience sees it, on a projector or in an exported video. The ribbon is the whole
 * case, dimmed outside the clip, so that the class sees where in the operation it is.
 */
public record ClipSlide(
    DeidentifiedCase exhibit, TimeRange range, String title, Set<Overlay> overlays) {
  /** What is said in the place of a frame that is blanked or cut. */
  static final String HIDDEN = "Not shown";

  private static final double PHASE_ROW = 24;
  private static final double RIBBON = 22;
  private static final double BAND = 6 + PHASE_ROW + 7 + RIBBON + 7;

  /** The model's overlay is laid out for a desk, where it covers less of the picture. */
  private static final double MODEL_SCALE = 0.72;

  private static final double MODEL_ROOM = 400;
  private static final Lettering CLOCK = new Lettering(12, false, Colour.of(0xc9d1d9));
  private static final Lettering DRAFT = new Lettering(10, false, SlideSheet.DRAFT);

  /**
   * The frame that is on show.
   *
   * @param aspect its width over its height
   * @param hidden whether it is blanked or cut
   */
  public record Frame(Time moment, double aspect, boolean hidden, List<Stroke> strokes) {}

  /** With the ribbon below the picture. */
  public Slide layOut(Frame frame, Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    double bottom = sheet.height() - (overlays.contains(Overlay.RIBBON) ? BAND : 0);
    picture(sheet, frame, bottom, bottom);
    band(sheet, frame.moment());
    return sheet.finish();
  }

  /** With the ribbon over the foot of the picture, which keeps its size. */
  public Slide layOver(Frame frame, Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    picture(sheet, frame, sheet.height(), sheet.height() - (hasBand() ? BAND : 0));
    if (hasBand()) {
      sheet.add(new Box(0, sheet.height() - BAND, sheet.width(), BAND).filled(SlideSheet.SHADE));
      band(sheet, frame.moment());
    }
    return sheet.finish();
  }

  /** With a question, or its answer, in the ribbon's place. */
  public Slide layOut(Frame frame, QuizCard card, Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    double top = card.layOut(exhibit, sheet);
    picture(sheet, frame, top, top);
    return sheet.finish();
  }

  private boolean hasBand() {
    return overlays.contains(Overlay.RIBBON) && !exhibit.track().isEmpty();
  }

  /** The picture reaches down to {@code bottom}, and nothing covers it above {@code clear}. */
  private void picture(SlideSheet sheet, Frame frame, double bottom, double clear) {
    Box picture = sheet.picture(frame.aspect(), new Box(0, 0, sheet.width(), bottom));
    if (frame.hidden()) {
      sheet.notice(HIDDEN, picture);
    } else if (overlays.contains(Overlay.DRAWINGS)) {
      sheet.add(StrokeShapes.layOut(frame.strokes(), picture));
    }
    if (overlays.contains(Overlay.MODEL)) {
      Box room =
          new Box(0, clear / MODEL_SCALE - MODEL_ROOM, sheet.width() / MODEL_SCALE, MODEL_ROOM);
      exhibit.run().stream()
          .flatMap(
              run -> VideoOverlay.layOut(run, exhibit.procedure(), frame.moment(), room).stream())
          .forEach(shape -> sheet.add(shape.scaled(MODEL_SCALE)));
    }
    tags(sheet);
  }

  /** A synthetic case says so whatever else is shown. */
  private void tags(SlideSheet sheet) {
    boolean titled = overlays.contains(Overlay.TITLE) && !title.isEmpty();
    String subject = titled ? exhibit.title() : exhibit.synthetic() ? "Synthetic" : "";
    double width = Math.min(sheet.tagWidth(subject), sheet.width() / 2);
    sheet.tag(subject, sheet.width() - MARGIN - width, MARGIN, width + 1);
    sheet.tag(titled ? title : "", MARGIN, MARGIN, sheet.width() - 3 * MARGIN - width);
  }

  private void band(SlideSheet sheet, Time moment) {
    if (!overlays.contains(Overlay.RIBBON)) {
      return;
    }
    Box row = new Box(MARGIN, sheet.height() - BAND + 6, sheet.width() - 2 * MARGIN, PHASE_ROW);
    String clock = moment.clock() + " / " + exhibit.duration().clock();
    String draft = DRAFT.fit(exhibit.draftNote().orElse(""), row.width() / 3);
    double side = Math.max(CLOCK.widthOf(clock), DRAFT.widthOf(draft));
    sheet.add(
        CLOCK.at(
            row.right() - CLOCK.widthOf(clock), row.middleY() + (draft.isEmpty() ? 0 : 7), clock));
    sheet.add(DRAFT.at(row.right() - DRAFT.widthOf(draft), row.middleY() - 7, draft));
    exhibit
        .track()
        .at(moment)
        .ifPresent(
            now ->
                sheet.phase(
                    exhibit.look(now.phase()),
                    new Box(row.x(), row.y(), row.width() - side - MARGIN, row.height())));

    TimeScale scale =
        new TimeScale(exhibit.whole(), new Box(row.x(), row.bottom() + 7, row.width(), RIBBON));
    sheet.add(PhaseRibbon.layOut(exhibit.track(), exhibit.procedure(), scale, SlideSheet.PALETTE));
    for (TimeRange outside : Excerpt.without(List.of(range), exhibit.whole().end()).kept()) {
      scale.boxOf(outside).ifPresent(box -> sheet.add(box.filled(Colour.BLACK.withOpacity(0.35))));
    }
    sheet.playhead(scale, moment);
  }
}
