package org.preceptor.inference.backbone;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.preceptor.inference.nn.Tensor;

/**
 * The part of a frame that the endoscope's picture fills, from 0 to 1 across and down. It is found
 * in each frame alone, as surgeons zoom, and as a live timeline may not look ahead.
 */
public record FieldOfView(float left, float top, float right, float bottom) {
  /** Recorders give the surround as up to about 16 in some colour, rather than as black. */
  private static final int DARKEST_LIT = 25;

  /** A row or column with less lit than this holds at most a caption. */
  private static final double LIT_SHARE = 0.1;

  /** What a whole circle leaves on each side of a 16:9 frame. More than that is dark tissue. */
  private static final double WIDEST_SIDE_MARGIN = 0.22;

  private static final double WIDEST_TOP_MARGIN = 0.12;

  /** Of a picture given as rows of red, green and blue bytes. */
  static FieldOfView of(byte[] picture, int width, int height) {
    int[] litInColumn = new int[width];
    int[] litInRow = new int[height];
    for (int pixel = 0; pixel < width * height; pixel++) {
      if (isLit(picture[3 * pixel])
          || isLit(picture[3 * pixel + 1])
          || isLit(picture[3 * pixel + 2])) {
        litInColumn[pixel % width]++;
        litInRow[pixel / width]++;
      }
    }
    return new FieldOfView(
        margin(i -> litInColumn[i] > LIT_SHARE * height, width, WIDEST_SIDE_MARGIN),
        margin(i -> litInRow[i] > LIT_SHARE * width, height, WIDEST_TOP_MARGIN),
        1 - margin(i -> litInColumn[width - 1 - i] > LIT_SHARE * height, width, WIDEST_SIDE_MARGIN),
        1 - margin(i -> litInRow[height - 1 - i] > LIT_SHARE * width, height, WIDEST_TOP_MARGIN));
  }

  /** From a share of this field's width to one of the whole frame's. */
  public double frameX(double x) {
    return left + x * (right - left);
  }

  /** From a share of this field's height to one of the whole frame's. */
  public double frameY(double y) {
    return top + y * (bottom - top);
  }

  /** The inverse of {@link #frameX}. */
  public double fieldX(double x) {
    return (x - left) / (right - left);
  }

  /** The inverse of {@link #frameY}. */
  public double fieldY(double y) {
    return (y - top) / (bottom - top);
  }

  /** Of [1, height, width, 3]. */
  Tensor cut(Tensor frame) {
    int height = frame.size(1);
    int width = frame.size(2);
    return frame
        .slice(1, Math.round(top * height), Math.round(bottom * height))
        .slice(2, Math.round(left * width), Math.round(right * width));
  }

  private static boolean isLit(byte value) {
    return Byte.toUnsignedInt(value) >= DARKEST_LIT;
  }

  private static float margin(IntPredicate lit, int lines, double widest) {
    int most = (int) (lines * widest);
    return (float) IntStream.range(0, most).filter(lit).findFirst().orElse(most) / lines;
  }
}
