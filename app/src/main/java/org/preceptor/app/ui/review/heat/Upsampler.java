package org.preceptor.app.ui.review.heat;

import org.preceptor.app.video.Size;

/** Enlarges pixels bilinearly. Java2D's way takes longer than a frame of video lasts. */
final class Upsampler {
  private static final int WHOLE = 256;
  private static final int ALTERNATE_BYTES = 0x00ff00ff;

  /** The two pixels that a new one lies between, and how many 256ths of the way. */
  private record Between(int first, int second, int share) {
    static Between at(int pixel, int from, int to) {
      double place = Math.max(0, (pixel + 0.5) * from / to - 0.5);
      int first = (int) place;
      return new Between(first, Math.min(first + 1, from - 1), (int) ((place - first) * WHOLE));
    }
  }

  private Upsampler() {}

  /** The pixels are row by row, with a byte for each channel. */
  static int[] of(int[] pixels, Size from, Size to) {
    int width = to.width();
    int[][] rows = new int[from.height()][width];
    for (int x = 0; x < width; x++) {
      Between across = Between.at(x, from.width(), width);
      for (int y = 0; y < rows.length; y++) {
        int start = y * from.width();
        rows[y][x] = mix(pixels[start + across.first], pixels[start + across.second], across.share);
      }
    }
    int[] stretched = new int[width * to.height()];
    for (int y = 0; y < to.height(); y++) {
      Between down = Between.at(y, rows.length, to.height());
      int[] above = rows[down.first];
      int[] below = rows[down.second];
      for (int x = 0; x < width; x++) {
        stretched[y * width + x] = mix(above[x], below[x], down.share);
      }
    }
    return stretched;
  }

  /** Two channels at a time. */
  private static int mix(int one, int other, int share) {
    int low = (one & ALTERNATE_BYTES) * (WHOLE - share) + (other & ALTERNATE_BYTES) * share;
    int high =
        ((one >>> 8) & ALTERNATE_BYTES) * (WHOLE - share)
            + ((other >>> 8) & ALTERNATE_BYTES) * share;
    return ((low >>> 8) & ALTERNATE_BYTES) | (high & ~ALTERNATE_BYTES);
  }
}
