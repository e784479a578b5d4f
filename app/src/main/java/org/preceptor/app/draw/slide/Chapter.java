package org.preceptor.app.draw.slide;

import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Drawing;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Palette;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.PhaseRibbon;
import org.preceptor.app.draw.timeline.TimeAxis;
import org.preceptor.app.draw.timeline.TimeScale;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/**
 * A step of a lesson as it lies in the lesson's video.
 *
 * @param text a slide's
 * @param exhibits the cases that it shows
 * @param span on that video's clock
 * @param phases a lone clip's, on that video's clock
 */
public record Chapter(
    String title,
    String text,
    String notes,
    List<DeidentifiedCase> exhibits,
    TimeRange span,
    Track phases,
    List<Asked> questions) {
  /** A question, at a time on the video's clock. */
  public record Asked(Time time, String question, String answer) {}

  private static final double WIDTH = 1000;
  private static final double ROW = 22;
  private static final double RIBBON = 32;

  /** The chapters' titles over their phases, across the whole of a video. */
  public static Drawing timeline(List<Chapter> chapters, TimeRange whole, Palette palette) {
    Lettering lettering = new Lettering(12, true, palette.ink());
    TimeScale titles = new TimeScale(whole, new Box(0, 0, WIDTH, ROW));
    List<Shape> shapes =
        new ArrayList<>(
            TimeAxis.layOut(new TimeScale(whole, new Box(0, ROW + RIBBON, WIDTH, ROW)), palette));
    for (int index = 0; index < chapters.size(); index++) {
      Chapter chapter = chapters.get(index);
      Box box = PhaseRibbon.parted(titles.boxOf(chapter.span).orElseThrow());
      String words = lettering.fit((index + 1) + ". " + chapter.title, box.width() - 6);
      shapes.add(new Box(box.x(), 3, 1, ROW - 3).filled(palette.faintInk()));
      shapes.add(lettering.at(box.x() + 5, box.middleY(), words));
      TimeScale scale = new TimeScale(chapter.span, new Box(box.x(), ROW, box.width(), RIBBON));
      if (chapter.exhibits.size() == 1) {
        shapes.addAll(
            PhaseRibbon.layOut(
                chapter.phases, chapter.exhibits.get(0).procedure(), scale, palette));
      } else {
        shapes.add(scale.box().filled(palette.faintInk().withOpacity(0.3)));
      }
    }
    return new Drawing(WIDTH, 2 * ROW + RIBBON, shapes);
  }
}
