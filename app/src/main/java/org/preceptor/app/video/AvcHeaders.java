package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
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

/** Reads H.264 and HEVC picture order counts with FFmpeg's parser, which decodes nothing. */
final class AvcHeaders implements PictureHeaders {
  private final AVCodecParserContext parser;
  private final AVCodecContext codec = avcodec_alloc_context3(null);
  private final BytePointer unusedData = new BytePointer();
  private final IntPointer unusedSize = new IntPointer(1L);
  private final boolean fieldsComeApart;
  private boolean awaitingSecondField;

  AvcHeaders(AVCodecParameters parameters, Container container) {
    int id = parameters.codec_id();
    // FFmpeg cuts a bare stream at every field, whereas other containers keep the pair together.
    fieldsComeApart = id == AV_CODEC_ID_H264 && container.isBareStream();
    avcodec_parameters_to_context(codec, parameters);
    parser = av_parser_init(id).flags(AVCodecParserContext.PARSER_FLAG_COMPLETE_FRAMES);
  }

  @Override
  public Header read(AVPacket packet) {
    av_parser_parse2(parser, codec, unusedData, unusedSize, packet.data(), packet.size(), 0, 0, 0);
    int structure = parser.picture_structure();
    boolean field =
        fieldsComeApart
            && (structure == AV_PICTURE_STRUCTURE_TOP_FIELD
                || structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD);
    boolean second = field && awaitingSecondField;
    awaitingSecondField = field && !second;
    return new Header(parser.output_picture_number(), second ? Part.SECOND_FIELD : Part.FRAME);
  }

  @Override
  public void close() {
    av_parser_close(parser);
    avcodec_free_context(codec);
    unusedSize.close();
  }
}
