package org.preceptor.app.workflow.teach.redact;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.preceptor.app.video.Size;

/**
 * Finds lines of writing in a map of edges. A row of pixels through writing crosses stroke after
 * stroke, and so do the rows below it. The rim of the endoscope's circle and the side of an
 * instrument are one edge to a row, and highlights do not line up for long.
 */
final class TextLines {
  /** Four strokes, as in "Wu" or "07". */
  private static final int LEAST_EDGES = 8;

  /** The widest gap between two strokes of one word, as a share of the picture's width. */
  private static final double WIDEST_GAP = 0.025;

  private static final int LEAST_GAP = 12;
  private static final int LEAST_ROWS = 5;

  /** As a share of the picture's height. */
  private static final double TALLEST = 0.15;

  /**
   * Rows of strokes, one under the other.
   *
   * @param covered how many pixels of the box those rows span
   * @param edges how many edges they cross
   */
  record Line(Rectangle box, int covered, int edges) {
    private static final double LEAST_ASPECT = 5;
    private static final double LEAST_FILL = 0.65;

    /** To a row, along a stretch as long as the line is high. */
    private static final double LEAST_DENSITY = 2;

    /** Whether its shape alone shows it to be print: long, level and closely set. */
    boolean looksPrinted() {
      return box.width >= LEAST_ASPECT * box.height
          && covered >= LEAST_FILL * box.width * box.height
          && edges * box.height >= LEAST_DENSITY * covered;
    }

    private Line with(Line other) {
      return new Line(box.union(other.box), covered + other.covered, edges + other.edges);
    }
  }

  private TextLines() {}

  /** The edges are given row by row: 1 for a rising one, -1 for a falling one, and 0 for none. */
  static List<Line> in(byte[] edges, Size size) {
    List<Line> lines = new ArrayList<>();
    List<Line> open = new ArrayList<>();
    for (int y = 0; y <= size.height(); y++) {
      for (Line run : y < size.height() ? strokesInRow(edges, size, y) : List.<Line>of()) {
        Rectangle reach = new Rectangle(run.box.x, y - 1, run.box.width, 2);
        List<Line> above = open.stream().filter(line -> line.box.intersects(reach)).toList();
        open.removeAll(above);
        open.add(above.stream().reduce(run, Line::with));
      }
      int row = y;
      List<Line> ended = open.stream().filter(line -> line.box.getMaxY() <= row).toList();
      open.removeAll(ended);
      lines.addAll(ended);
    }
    return lines.stream()
        .filter(line -> line.box.height >= LEAST_ROWS && line.box.height <= TALLEST * size.height())
        .toList();
  }

  /** The stretches of a row in which rising and falling edges follow each other closely. */
  private static List<Line> strokesInRow(byte[] edges, Size size, int y) {
    int gap = Math.max(LEAST_GAP, (int) (WIDEST_GAP * size.width()));
    List<Line> runs = new ArrayList<>();
    int first = 0;
    int last = 0;
    int turns = 0;
    byte direction = 0;
    for (int x = 0; x <= size.width(); x++) {
      if (turns > 0 && (x - last > gap || x == size.width())) {
        if (turns >= LEAST_EDGES) {
          int width = last - first + 1;
          runs.add(new Line(new Rectangle(first, y, width, 1), width, turns));
        }
        turns = 0;
        direction = 0;
      }
      byte edge = x < size.width() ? edges[y * size.width() + x] : 0;
      if (edge != 0) {
        first = turns == 0 ? x : first;
        turns += edge == direction ? 0 : 1;
        direction = edge;
        last = x;
      }
    }
    return runs;
  }
}
