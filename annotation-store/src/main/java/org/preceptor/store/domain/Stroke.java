package org.preceptor.store.domain;

import java.util.List;
import org.preceptor.store.domain.timeline.Time;

/**
 * One thing drawn on a paused frame.
 *
 * @param moment the start of that frame
 * @param path where the pen went; an arrow's tail and tip; opposite corners of the box around an
 *     ellipse or a spotlight; or where text starts
 * @param text empty for every tool but {@link Tool#TEXT}
 */
public record Stroke(Time moment, Tool tool, Ink ink, List<Spot> path, String text) {
  public static final int MOST_POINTS = 5000;

  /** What it was drawn with. */
  public enum Tool {
    PEN("Pen", 2, MOST_POINTS),
    ARROW("Arrow", 2, 2),
    ELLIPSE("Ellipse", 2, 2),
    TEXT("Text", 1, 1),
    SPOTLIGHT("Spotlight", 2, 2);

    private final String title;
    private final int fewest;
    private final int most;

    Tool(String title, int fewest, int most) {
      this.title = title;
      this.fewest = fewest;
      this.most = most;
    }

    public String title() {
      return title;
    }
  }

  /** Colours that stand out against tissue. */
  public enum Ink {
    YELLOW(0xffe600),
    CYAN(0x00e5ff),
    WHITE(0xffffff);

    private final int rgb;

    Ink(int rgb) {
      this.rgb = rgb;
    }

    public int rgb() {
      return rgb;
    }
  }

  public Stroke {
    path = List.copyOf(path);
    text = tool == Tool.TEXT ? Names.checked(text, "A drawing's text") : "";
    if (path.size() < tool.fewest || path.size() > tool.most) {
      String wanted = tool.fewest == tool.most ? "" + tool.most : tool.fewest + " to " + tool.most;
      throw new BadInputException(
          "The number of points for \"%s\" is %s, not %d."
              .formatted(tool.title, wanted, path.size()));
    }
  }

  public Stroke withText(String other) {
    return new Stroke(moment, tool, ink, path, other);
  }
}
