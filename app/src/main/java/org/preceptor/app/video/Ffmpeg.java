package org.preceptor.app.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_ERROR_MAX_STRING_SIZE;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;

import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.javacpp.BytePointer;

/** FFmpeg's calling conventions: how it wants a file named, and how it reports failure. */
final class Ffmpeg {
  static {
    // Every file is opened through url(), so this runs before FFmpeg has anything to say.
    av_log_set_level(AV_LOG_QUIET);
  }

  private Ffmpeg() {}

  /** Names the protocol, or FFmpeg would obey a file called {@code concat:a|b} or {@code http:}. */
  static BytePointer url(Path file) {
    return new BytePointer("file:" + file.toAbsolutePath(), UTF_8);
  }

  /**
   * The part of a file that is its video. FFmpeg takes all that follows the first colon as one
   * name.
   */
  static BytePointer url(Path file, DicomVideo within) {
    return new BytePointer(
        "subfile,,start,"
            + within.start()
            + ",end,"
            + within.end()
            + ",,:file:"
            + file.toAbsolutePath(),
        UTF_8);
  }

  /** Guards a call whose failure is no fault of the input. */
  static void check(int status, String action) {
    if (status < 0) {
      throw new IllegalStateException("FFmpeg could not " + action + ": " + describe(status));
    }
  }

  /** Fills the packet from an encoder, or returns false if none is ready. */
  static boolean receive(AVCodecContext encoder, AVPacket packet) {
    int status = avcodec_receive_packet(encoder, packet);
    if (status == AVERROR_EAGAIN() || status == AVERROR_EOF) {
      return false;
    }
    check(status, "encode a frame");
    return true;
  }

  static String describe(int status) {
    byte[] text = new byte[AV_ERROR_MAX_STRING_SIZE];
    av_strerror(status, text, text.length);
    return new String(text, UTF_8).trim();
  }
}
