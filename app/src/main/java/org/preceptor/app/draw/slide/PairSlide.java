package org.preceptor.app.draw.slide;

import static org.preceptor.app.draw.slide.SlideSheet.MARGIN;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.timeline.PhaseLook;

/** Two clips side by side, each under its case's name and over its own title and phase. */
public record PairSlide(String title, List<ClipSlide> sides, Set<Overlay> overlays) {
  private static final Lettering HEADING = new Lettering(18, true, Colour.WHITE);
  private static final Lettering BODY = new Lettering(12, false, Colour.WHITE);
  private static final Lettering DRAFT = new Lettering(10, false, SlideSheet.DRAFT);
  private static final double ROW = 20;

  /** The frames are the left one and then the right. */
  public Slide layOut(List<ClipSlide.Frame> frames, Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    if (overlays.contains(Overlay.TITLE)) {
      sheet.add(HEADING.at(MARGIN, ROW, HEADING.fit(title, sheet.width() - 2 * MARGIN)));
    }
    double half = sheet.width() / 2 - 1;
    for (int place = 0; place < sides.size(); place++) {
      Box room = new Box(place * (half + 2), 3 * ROW, half, sheet.height() - 6 * ROW);
      side(sheet, sides.get(place), frames.get(place), room);
    }
    return sheet.finish();
  }

  private void side(SlideSheet sheet, ClipSlide clip, ClipSlide.Frame frame, Box room) {
    Box picture = sheet.picture(frame.aspect(), room);
    if (frame.hidden()) {
      sheet.notice(ClipSlide.HIDDEN, picture);
    } else if (overlays.contains(Overlay.DRAWINGS)) {
      sheet.add(StrokeShapes.layOut(frame.strokes(), picture));
    }
    DeidentifiedCase exhibit = clip.exhibit();
    double x = room.x() + MARGIN;
    double width = room.width() - 2 * MARGIN;
    boolean titled = overlays.contains(Overlay.TITLE);
    String subject = titled ? exhibit.title() : exhibit.synthetic() ? "Synthetic" : "";
    sheet.add(BODY.at(x, picture.y() - ROW / 2, BODY.fit(subject, width)));
    Optional<PhaseLook> phase =
        exhibit
            .track()
            .at(frame.moment())
            .map(now -> exhibit.look(now.phase()))
            .filter(any -> overlays.contains(Overlay.RIBBON));
    if (titled && phase.filter(look -> look.name().equals(clip.title())).isEmpty()) {
      sheet.add(BODY.at(x, picture.bottom() + ROW / 2, BODY.fit(clip.title(), width)));
    }
    if (overlays.contains(Overlay.RIBBON)) {
      Box row = new Box(x, picture.bottom() + ROW + 2, width, ROW - 4);
      phase.ifPresent(look -> sheet.phase(look, row));
      exhibit
          .draftNote()
          .ifPresent(
              note -> sheet.add(DRAFT.at(x, row.bottom() + ROW / 2, DRAFT.fit(note, width))));
    }
  }
}
