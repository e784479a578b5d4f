package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_side_data_get;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avutil.av_display_rotation_get;

import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacketSideData;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.javacpp.IntPointer;
import org.preceptor.store.domain.BadInputException;

/**
 * How a file's stored pictures are meant to be shown.
 *
 * @param size upright, and in square pixels
 * @param quarterTurns clockwise, 0 to 3
 */
record Geometry(Size size, int quarterTurns) {
  static final int LONGEST_SIDE = 8192;

  static Geometry of(Path file, Demuxer demuxer) {
    AVCodecParameters stored = demuxer.video().codecpar();
    long width = stored.width();
    try (AVRational pixel =
        av_guess_sample_aspect_ratio(demuxer.context(), demuxer.video(), null)) {
      if (pixel.num() > 0 && pixel.den() > 0) {
        width = Math.max(1, Math.round((double) width * pixel.num() / pixel.den()));
      }
    }
    if (Math.max(Math.max(width, stored.width()), stored.height()) > LONGEST_SIDE) {
      throw new BadInputException(
          "%s is %s by %s pixels, but the most that Preceptor reads is %s a side."
              .formatted(file, Math.max(width, stored.width()), stored.height(), LONGEST_SIDE));
    }
    Size size = new Size((int) width, stored.height());
    int turns = quarterTurns(stored);
    return new Geometry(turns % 2 == 0 ? size : size.transposed(), turns);
  }

  private static int quarterTurns(AVCodecParameters stored) {
    AVPacketSideData matrix =
        av_packet_side_data_get(
            stored.coded_side_data(), stored.nb_coded_side_data(), AV_PKT_DATA_DISPLAYMATRIX);
    if (matrix == null) {
      return 0;
    }
    double anticlockwise = av_display_rotation_get(new IntPointer(matrix.data()));
    return Math.floorMod(Math.round(-anticlockwise / 90), 4);
  }
}
