package org.preceptor.inference.train;

import java.util.Random;
import org.preceptor.inference.api.Sampling;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * Changes to a view that leave its meaning alone. There is no mirroring, because which hand does
 * what matters in surgery.
 */
final class Augmentation {
  private static final int MOST_PIXELS = 3;
  private static final double MOST_TINT = 0.15;

  private Augmentation() {}

  /** Moves all the pictures of one view by the same few pixels, in place. Edges wrap around. */
  static void shift(byte[] pictures, int start, int length, Sampling size, Random random) {
    int across = random.nextInt(-MOST_PIXELS, MOST_PIXELS + 1);
    int down = random.nextInt(-MOST_PIXELS, MOST_PIXELS + 1);
    int offset = 3 * (down * size.width() + across);
    System.arraycopy(
        pictures,
        start + Math.max(0, -offset),
        pictures,
        start + Math.max(0, offset),
        length - Math.abs(offset));
  }

  /** Scales each colour of each view by a factor of its own. */
  static Tensor tint(Tensor pictures, int views) {
    Tensor factors = Tensors.uniform(MOST_TINT, views, 1, 3).plus(1);
    // Broadcasting over whole rows is several times faster than over three colours.
    int width = pictures.size(2);
    Tensor rows = factors.expand(views, width, 3).reshape(views, 1, 3 * width);
    return pictures.reshape(views, -1, 3 * width).times(rows).reshape(pictures.shape());
  }
}
