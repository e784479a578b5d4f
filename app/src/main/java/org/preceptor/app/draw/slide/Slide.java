package org.preceptor.app.draw.slide;

import java.util.List;
import java.util.Optional;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;
import org.preceptor.app.draw.shape.Shape;
import org.preceptor.app.draw.timeline.TimeScale;

/**
 * One screenful for an audience, on black: where the videos go, and what lies over and around them.
 *
 * @param pictures a box of whole pixels for each video
 * @param ribbon the part that can be clicked to go to a time
 */
public record Slide(List<Box> pictures, List<Shape> shapes, Optional<TimeScale> ribbon) {
  public static final Slide BLACK = new Slide(List.of(), List.of(), Optional.empty());

  private static final Lettering HEADING = new Lettering(26, true, Colour.WHITE);
  private static final double LINE = 36;
  private static final int MOST_LINES = 6;

  public Slide {
    pictures = List.copyOf(pictures);
    shapes = List.copyOf(shapes);
  }

  /** Nothing but a few large words, such as a lesson's title. */
  public static Slide saying(String words, Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    List<String> lines = HEADING.wrap(words, sheet.width() * 0.84, MOST_LINES);
    double y = (sheet.height() - LINE * (lines.size() - 1)) / 2;
    for (String line : lines) {
      sheet.add(HEADING.at(sheet.width() * 0.08, y, line));
      y += LINE;
    }
    return sheet.finish();
  }
}
