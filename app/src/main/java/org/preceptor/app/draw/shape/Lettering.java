package org.preceptor.app.draw.shape;

import java.util.ArrayList;
import java.util.List;

/**
 * How text looks, and how much room it takes.
 *
 * <p>Layouts have no toolkit to measure with, so widths are estimated for the {@link Typeface},
 * erring on the wide side.
 */
public record Lettering(double size, boolean bold, Colour colour) {
  private static final String ELLIPSIS = "…";
  private static final int FEWEST_USEFUL_LETTERS = 3;
  private static final int FIRST_FULL_WIDTH_CODE_POINT = 0x2e80;
  private static final double CAPITAL_HEIGHT = 0.73;

  /** Text that starts at {@code x}, with its capitals centred on {@code middleY}. */
  public Shape.Text at(double x, double middleY, String text) {
    return new Shape.Text(text, x, middleY + size * CAPITAL_HEIGHT / 2, this);
  }

  public double widthOf(String text) {
    return text.codePoints().mapToDouble(Lettering::ems).sum() * size * (bold ? 1.05 : 1);
  }

  /** The text, cut short with an ellipsis if need be; empty when too little of it would show. */
  public String fit(String text, double width) {
    if (widthOf(text) <= width) {
      return text;
    }
    double room = width - widthOf(ELLIPSIS);
    StringBuilder kept = new StringBuilder();
    for (int letter : text.codePoints().toArray()) {
      room -= widthOf(Character.toString(letter));
      if (room < 0) {
        break;
      }
      kept.appendCodePoint(letter);
    }
    String start = kept.toString().stripTrailing();
    return start.length() < FEWEST_USEFUL_LETTERS ? "" : start + ELLIPSIS;
  }

  /**
   * The text in at most so many lines, broken between words where it can be. The last may be cut
   * short.
   */
  public List<String> wrap(String text, double width, int mostLines) {
    List<String> lines = new ArrayList<>();
    String rest = text.strip().replaceAll("\\s+", " ");
    while (lines.size() < mostLines - 1 && widthOf(rest) > width) {
      int end = rest.offsetByCodePoints(0, 1);
      while (end < rest.length()
          && widthOf(rest.substring(0, rest.offsetByCodePoints(end, 1))) <= width) {
        end = rest.offsetByCodePoints(end, 1);
      }
      int space = rest.lastIndexOf(' ', end);
      lines.add(rest.substring(0, space > 0 ? space : end));
      rest = rest.substring(space > 0 ? space + 1 : end);
    }
    if (!rest.isEmpty()) {
      lines.add(fit(rest, width));
    }
    return lines;
  }

  private static double ems(int letter) {
    if (letter >= FIRST_FULL_WIDTH_CODE_POINT || "mwMW%…@→".indexOf(letter) >= 0) {
      return 0.95;
    }
    if (" .,:;'·!|ijlI".indexOf(letter) >= 0) {
      return 0.29;
    }
    if ("frt()-/".indexOf(letter) >= 0) {
      return 0.39;
    }
    return Character.isUpperCase(letter) ? 0.72 : Character.isDigit(letter) ? 0.63 : 0.6;
  }
}
