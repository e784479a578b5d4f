package org.preceptor.inference.backbone;

import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * A network whose parts of the picture are weighed by hiding each in turn (Zeiler and Fergus,
 * 2014). That takes a pass for each part, so it suits only a small network; but in a small network
 * every cell of the last map sees the whole picture, and says nothing of where things are.
 */
public record Occluded(PictureNetwork network) implements PictureNetwork {
  private static final int COLUMNS = 7;
  private static final int ROWS = 4;

  @Override
  public Tensor apply(Tensor pictures) {
    return network.apply(pictures);
  }

  @Override
  public int featureWidth() {
    return network.featureWidth();
  }

  /** What the feature loses when a cell is painted over in the picture's mean colour. */
  @Override
  public Tensor contributions(Tensor pictures) {
    int batch = pictures.size(0);
    int height = pictures.size(1);
    int width = pictures.size(2);
    Tensor plain = pictures.reshape(batch, 1, height, width, 3);
    Tensor hidden = plain.plus(plain.mean(2).mean(3).minus(plain).times(cells(height, width)));
    Tensor without = apply(hidden.reshape(-1, height, width, 3)).reshape(batch, ROWS, COLUMNS, -1);
    return apply(pictures).reshape(batch, 1, 1, -1).minus(without);
  }

  /** For each cell, a mask of its pixels: [cells, height, width, 1]. */
  private static Tensor cells(int height, int width) {
    int pixels = height * width;
    float[] masks = new float[ROWS * COLUMNS * pixels];
    for (int pixel = 0; pixel < pixels; pixel++) {
      int cell = pixel / width * ROWS / height * COLUMNS + pixel % width * COLUMNS / width;
      masks[cell * pixels + pixel] = 1;
    }
    return Tensors.of(masks, ROWS * COLUMNS, height, width, 1);
  }
}
