package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MPEG4;

import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** Reads what compressed pictures say of themselves, where the container may be wrong or silent. */
interface PictureHeaders extends AutoCloseable {
  /** What a packet amounts to. */
  enum Part {
    FRAME,
    /** It only completes the interlaced frame before it. */
    SECOND_FIELD,
    /** It stands in for a frame that was packed into an earlier packet. */
    PLACEHOLDER
  }

  /**
   * One picture's place among its neighbours.
   *
   * @param order rises in the order of showing, and may restart at a key frame
   */
  record Header(int order, Part part) {}

  /** For codecs whose times FFmpeg gets right in every container. */
  final class Unread implements PictureHeaders {
    private static final Header PLAIN = new Header(0, Part.FRAME);

    @Override
    public Header read(AVPacket packet) {
      return PLAIN;
    }

    @Override
    public boolean knowOrder() {
      return false;
    }
  }

  static PictureHeaders of(AVCodecParameters parameters, Container container) {
    int id = parameters.codec_id();
    if (id == AV_CODEC_ID_H264 || id == AV_CODEC_ID_HEVC) {
      return new AvcHeaders(parameters, container);
    }
    return id == AV_CODEC_ID_MPEG4 ? new Mpeg4Headers() : new Unread();
  }

  /** Must be given every packet, in the order stored. */
  Header read(AVPacket packet);

  default boolean knowOrder() {
    return true;
  }

  @Override
  default void close() {}
}
