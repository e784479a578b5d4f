package org.preceptor.inference.backbone;

import java.nio.ByteBuffer;
import java.util.List;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.nn.Tensors;

/**
 * What an encoder made of one picture.
 *
 * @param view the part of the frame that the patches cover
 * @param values by row, column and feature, with each patch's spread over 0 to 255. Patches are
 *     standardised before use, so their scales need not be kept.
 */
@SuppressWarnings("ArrayRecordComponent") // A hundred kilobytes that are never compared.
public record Patches(FieldOfView view, byte[] values) {
  /** How many there are to a picture, and the length of each. */
  public record Grid(int rows, int columns, int width) {
    public int cells() {
      return rows * columns;
    }

    int bytes() {
      return cells() * width;
    }

    /** The standardised patches of some pictures, as [pictures, rows, columns, width]. */
    public Tensor stack(List<Patches> pictures) {
      ByteBuffer all = ByteBuffer.allocate(pictures.size() * bytes());
      pictures.forEach(each -> all.put(each.values));
      return Scope.tidy(
          () -> Tensors.ofBytes(all.array(), pictures.size(), rows, columns, width).standardised());
    }
  }

  /** From the features of one picture among several. */
  static Patches quantised(FieldOfView view, float[] features, int picture, Grid grid) {
    byte[] values = new byte[grid.bytes()];
    int offset = picture * grid.bytes();
    for (int start = 0; start < values.length; start += grid.width) {
      float least = Float.MAX_VALUE;
      float most = -Float.MAX_VALUE;
      for (int i = start; i < start + grid.width; i++) {
        least = Math.min(least, features[offset + i]);
        most = Math.max(most, features[offset + i]);
      }
      float scale = most > least ? 255 / (most - least) : 0;
      for (int i = start; i < start + grid.width; i++) {
        values[i] = (byte) Math.round((features[offset + i] - least) * scale);
      }
    }
    return new Patches(view, values);
  }
}
