package org.preceptor.inference.train;

import java.util.Random;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * A change to a view that leaves its meaning alone: a small shift and a tint. There is no
 * mirroring, because which hand does what matters in surgery.
 */
public record Augmentation(int across, int down, float red, float green, float blue) {
  private static final float MOST_TINT = 0.15f;

  /** A random change that shifts by at most {@code mostPixels} each way. */
  public static Augmentation draw(int mostPixels, Random random) {
    return new Augmentation(
        random.nextInt(-mostPixels, mostPixels + 1),
        random.nextInt(-mostPixels, mostPixels + 1),
        1 + random.nextFloat(-MOST_TINT, MOST_TINT),
        1 + random.nextFloat(-MOST_TINT, MOST_TINT),
        1 + random.nextFloat(-MOST_TINT, MOST_TINT));
  }

  /** Changes all pictures of [count, height, width, 3] alike. Edges wrap around. */
  public Tensor apply(Tensor pictures) {
    int width = pictures.size(2);
    // Working on whole rows is several times faster than on three colours at a time.
    Tensor tint = Tensors.of(new float[] {red, green, blue}, 1, 3).expand(width, 3).reshape(-1);
    return pictures
        .reshape(-1)
        .rolled(3 * (down * width + across))
        .reshape(-1, 3 * width)
        .times(tint)
        .reshape(pictures.shape());
  }
}
