package org.preceptor.app.draw.slide;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.preceptor.app.draw.shape.Box;
import org.preceptor.app.draw.shape.Colour;
import org.preceptor.app.draw.shape.Lettering;

/**
 * A heading over words, a picture, or the two side by side.
 *
 * @param aspect the picture's width over its height, if there is one
 */
public record TextSlide(String title, String text, Optional<Double> aspect) {
  private static final Lettering HEADING = new Lettering(22, true, Colour.WHITE);
  private static final double EDGE = 24;
  private static final double LEADING = 1.35;
  private static final int LARGEST_TEXT = 18;
  private static final int SMALLEST_TEXT = 5;

  public Slide layOut(Box bounds) {
    SlideSheet sheet = new SlideSheet(bounds);
    double width = sheet.width() - 2 * EDGE;
    double below = write(sheet, HEADING.wrap(title, width, 3), HEADING, EDGE);
    double top = title.isEmpty() ? EDGE : below + EDGE / 2;
    double height = sheet.height() - EDGE - top;
    double textWidth = aspect.isEmpty() ? width : text.isBlank() ? 0 : width / 2;
    aspect.ifPresent(
        shape -> sheet.picture(shape, new Box(EDGE + textWidth, top, width - textWidth, height)));
    if (!text.isBlank()) {
      double room = textWidth - EDGE / 2;
      int size = LARGEST_TEXT;
      while (size > SMALLEST_TEXT && lines(size, room).size() * size * LEADING > height) {
        size--;
      }
      write(sheet, lines(size, room), body(size), top);
    }
    return sheet.finish();
  }

  /** The writer's own line breaks are kept. */
  private List<String> lines(int size, double width) {
    return text.strip()
        .lines()
        .flatMap(
            line ->
                line.isBlank()
                    ? Stream.of("")
                    : body(size).wrap(line, width, Integer.MAX_VALUE).stream())
        .toList();
  }

  private static Lettering body(int size) {
    return new Lettering(size, false, Colour.WHITE);
  }

  /** Returns where the lines end. */
  private static double write(
      SlideSheet sheet, List<String> lines, Lettering lettering, double top) {
    double height = lettering.size() * LEADING;
    for (int line = 0; line < lines.size(); line++) {
      sheet.add(lettering.at(EDGE, top + (line + 0.5) * height, lines.get(line)));
    }
    return top + lines.size() * height;
  }
}
