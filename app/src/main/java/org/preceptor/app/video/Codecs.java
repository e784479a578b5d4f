package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_descriptor_get_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avutil.av_version_info;

import java.util.List;
import org.bytedeco.ffmpeg.avcodec.AVCodecDescriptor;

/**
 * What this copy of FFmpeg can play.
 *
 * @param decoders those that it has, among the codecs that recorders commonly write
 */
public record Codecs(String ffmpeg, List<String> decoders) {
  private static final List<String> COMMON =
      List.of("h264", "hevc", "mpeg4", "mpeg2video", "mjpeg", "prores", "vp9", "wmv3");

  /** Loads FFmpeg and asks it. */
  public static Codecs find() {
    return new Codecs(
        av_version_info().getString(), COMMON.stream().filter(Codecs::canDecode).toList());
  }

  private static boolean canDecode(String name) {
    AVCodecDescriptor codec = avcodec_descriptor_get_by_name(name);
    return codec != null && avcodec_find_decoder(codec.id()) != null;
  }
}
