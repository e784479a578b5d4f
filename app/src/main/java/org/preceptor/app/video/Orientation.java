package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;

import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.javacpp.IntPointer;

/** What stands a stored picture upright: its axes are swapped, and then each may be reversed. */
record Orientation(boolean transposed, boolean flippedAcross, boolean flippedDown) {
  static final Orientation UPRIGHT = new Orientation(false, false, false);

  /** A display matrix starts {a, b, _, c, d}, and shows (x, y) at (ax + cy, bx + dy). */
  static Orientation of(AVCodecParameters stored) {
    AVPacketSideData data =
        av_packet_side_data_get(
            stored.coded_side_data(), stored.nb_coded_side_data(), AV_PKT_DATA_DISPLAYMATRIX);
    if (data == null) {
      return UPRIGHT;
    }
    int[] matrix = new int[5];
    new IntPointer(data.data()).get(matrix);
    return Math.abs((long) matrix[1]) > Math.abs((long) matrix[0])
        ? new Orientation(true, matrix[3] < 0, matrix[1] < 0)
        : new Orientation(false, matrix[0] < 0, matrix[4] < 0);
  }

  /** A stored size as it is shown, or the reverse. */
  Size turn(Size size) {
    return transposed ? size.transposed() : size;
  }

  /** The column in which a stored pixel shows, in a picture of this size as shown. */
  int column(int x, int y, Size shown) {
    int column = transposed ? y : x;
    return flippedAcross ? shown.width() - 1 - column : column;
  }

  /** The row in which it shows. */
  int row(int x, int y, Size shown) {
    int row = transposed ? x : y;
    return flippedDown ? shown.height() - 1 - row : row;
  }
}
