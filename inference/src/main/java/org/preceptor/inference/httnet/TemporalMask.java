package org.preceptor.inference.httnet;

import java.util.List;
import org.preceptor.inference.nn.Tensor;
import org.preceptor.inference.path.PhasePath;
import org.preceptor.inference.path.Run;

/**
 * What a frame may see of the others. It is the only difference between HTT-Net and HTT-Net-F. Rows
 * are frames, in order.
 */
interface TemporalMask {
  /** The width of {@link #clock}. */
  int CLOCK_WIDTH = 4;

  /** The two contexts that TAS-Con compares at each frame. */
  record Sides(Tensor left, Tensor right) {}

  /**
   * Frames gathered into segments for TAS-Calib.
   *
   * @param segments the frames whose labels each segment answers for
   * @param means Z, [M, d]
   * @param neighbours what lies around each segment, [M, 3d]
   * @param context the clip's summary, [1, d], or one for each segment, [M, d]
   * @param frames the frames to classify
   * @param owners the segment of each of those
   */
  @SuppressWarnings("ArrayRecordComponent") // One value a frame, and never compared.
  record Grouping(
      List<Run> segments,
      Tensor means,
      Tensor neighbours,
      Tensor context,
      int[] frames,
      int[] owners) {}

  /** Three rows, {@code spacing} apart, for each row: from [T, d] to [T, 3d]. */
  Tensor taps(Tensor rows, int spacing);

  /** Each column's highest value up to each row, beside that from it on: [T, n] to [T, 2n]. */
  Tensor peaks(Tensor rows);

  /** How far into the case each frame is, as [T, {@link #CLOCK_WIDTH}]. */
  Tensor clock(int frames);

  Sides sides(Tensor rows, int window);

  /** Decodes a path through the evidence, [T][C], and groups X, [T, d], along it. */
  Grouping group(Tensor frames, PhasePath path, float[][] evidence, double[] relief);
}
