package org.preceptor.inference.metrics;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Levenshtein's distance, by Myers's bit vectors (JACM 1999), which fill 64 rows of its table at a
 * step. No exact method is linear.
 */
final class EditDistance {
  private EditDistance() {}

  /** Of two sequences of phases, in which {@link LabelledVideo#NONE} does not occur. */
  static int between(int[] rows, int[] columns) {
    int symbols = IntStream.concat(IntStream.of(rows), IntStream.of(columns)).max().orElse(0) + 1;
    // How much each cell of the last row done exceeds the one on its left: -1, 0 or 1.
    int[] steps = new int[columns.length];
    Arrays.fill(steps, 1);
    for (int top = 0; top < rows.length; top += Long.SIZE) {
      int height = Math.min(Long.SIZE, rows.length - top);
      long[] rowsOf = new long[symbols];
      for (int row = 0; row < height; row++) {
        rowsOf[rows[top + row]] |= 1L << row;
      }
      descend(steps, columns, rowsOf, height);
    }
    return rows.length + IntStream.of(steps).sum();
  }

  /** The paper's names: p and m mark steps of plus and minus 1, vertical or horizontal. */
  private static void descend(int[] steps, int[] columns, long[] rowsOf, int height) {
    long pv = -1;
    long mv = 0;
    for (int column = 0; column < columns.length; column++) {
      long minusIn = (long) steps[column] >>> 63;
      long plusIn = -(long) steps[column] >>> 63;
      long xv = rowsOf[columns[column]] | mv;
      long eq = rowsOf[columns[column]] | minusIn;
      long xh = (((eq & pv) + pv) ^ pv) | eq;
      long ph = mv | ~(xh | pv);
      long mh = pv & xh;
      steps[column] = (int) (((ph >>> (height - 1)) & 1) - ((mh >>> (height - 1)) & 1));
      ph = (ph << 1) | plusIn;
      mh = (mh << 1) | minusIn;
      pv = mh | ~(xv | ph);
      mv = ph & xv;
    }
  }
}
