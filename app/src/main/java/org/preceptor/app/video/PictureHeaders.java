package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_HEVC;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PICTURE_STRUCTURE_BOTTOM_FIELD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PICTURE_STRUCTURE_TOP_FIELD;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_close;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_init;
import static org.bytedeco.ffmpeg.global.avcodec.av_parser_parse2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;

import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVCodecParserContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.jspecify.annotations.Nullable;

/** Reads what only H.264 and HEVC pictures themselves know, without decoding them. */
final class PictureHeaders implements AutoCloseable {
  /**
   * One picture's place among its neighbours.
   *
   * @param order rises in the order of showing, and may restart at a key frame
   * @param secondField whether this packet only completes the interlaced frame before it
   */
  record Header(int order, boolean secondField) {
    static final Header UNKNOWN = new Header(0, false);
  }

  private final @Nullable AVCodecParserContext parser;
  private final AVCodecContext codec = avcodec_alloc_context3(null);
  private final BytePointer unusedData = new BytePointer();
  private final IntPointer unusedSize = new IntPointer(1L);
  private final boolean fieldsComeApart;
  private boolean awaitingSecondField;

  PictureHeaders(AVCodecParameters parameters, Container container) {
    int id = parameters.codec_id();
    // FFmpeg cuts a bare stream at every field, whereas other containers keep the pair together.
    fieldsComeApart = id == AV_CODEC_ID_H264 && container.isBareStream();
    avcodec_parameters_to_context(codec, parameters);
    parser = id == AV_CODEC_ID_H264 || id == AV_CODEC_ID_HEVC ? av_parser_init(id) : null;
    if (parser != null) {
      parser.flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES);
    }
  }

  boolean knowsOrder() {
    return parser != null;
  }

  /** Must be given every packet, in the order stored. */
  Header read(AVPacket packet) {
    if (parser == null) {
      return Header.UNKNOWN;
    }
    av_parser_parse2(parser, codec, unusedData, unusedSize, packet.data(), packet.size(), 0, 0, 0);
    int structure = parser.picture_structure();
    boolean field =
        fieldsComeApart
            && (structure == AV_PICTURE_STRUCTURE_TOP_FIELD
                || structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD);
    boolean second = field && awaitingSecondField;
    awaitingSecondField = field && !second;
    return new Header(parser.output_picture_number(), second);
  }

  @Override
  public void close() {
    if (parser != null) {
      av_parser_close(parser);
    }
    avcodec_free_context(codec);
    unusedSize.close();
  }
}
