package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_BGRA;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.swscale.SWS_AREA;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_getContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.PointerPointer;

/** Compresses Java2D images with OpenH264, the H.264 encoder in the LGPL build of FFmpeg. */
final class H264Encoder implements AutoCloseable {
  private static final int QUANTISER = 24;

  private final Size size;
  private final AVCodecContext context;
  private final AVFrame rgb;
  private final AVFrame yuv;
  private final SwsContext converter;
  private long frames;

  H264Encoder(Size size, int framesPerSecond) {
    int width = size.width();
    int height = size.height();
    if (width % 2 != 0 || height % 2 != 0 || framesPerSecond < 1) {
      throw new IllegalArgumentException("Cannot encode " + size + " at " + framesPerSecond);
    }
    this.size = size;
    rgb = av_frame_alloc().format(AV_PIX_FMT_BGRA).width(width).height(height);
    yuv = av_frame_alloc().format(AV_PIX_FMT_YUV420P).width(width).height(height);
    converter =
        sws_getContext(
            width,
            height,
            rgb.format(),
            width,
            height,
            yuv.format(),
            SWS_AREA,
            null,
            null,
            (DoublePointer) null);
    AVCodec codec = avcodec_find_encoder_by_name("libopenh264");
    context = avcodec_alloc_context3(codec);
    context.width(width).height(height).pix_fmt(yuv.format());
    context.colorspace(AVCOL_SPC_SMPTE170M).color_range(AVCOL_RANGE_MPEG);
    context.time_base().num(1).den(framesPerSecond);
    context.framerate().num(framesPerSecond).den(1);
    context.gop_size(framesPerSecond).qmin(QUANTISER).qmax(QUANTISER);
    // One thread gives the same bytes on every run; callers write several videos at once instead.
    context.thread_count(1).flags(context.flags() | AV_CODEC_FLAG_GLOBAL_HEADER);
    try {
      Ffmpeg.check(av_frame_get_buffer(rgb, 0), "allocate a picture");
      Ffmpeg.check(av_frame_get_buffer(yuv, 0), "allocate a picture");
      Ffmpeg.check(avcodec_open2(context, codec, (PointerPointer<?>) null), "start its encoder");
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  AVCodecContext context() {
    return context;
  }

  void send(BufferedImage image) {
    if (image.getType() != BufferedImage.TYPE_INT_RGB
        || !size.equals(new Size(image.getWidth(), image.getHeight()))) {
      throw new IllegalArgumentException("Expected a TYPE_INT_RGB image of " + size);
    }
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    IntPointer rows = new IntPointer(rgb.data(0));
    long stride = rgb.linesize(0) / Integer.BYTES;
    for (int y = 0; y < size.height(); y++) {
      rows.position(y * stride).put(pixels, y * size.width(), size.width());
    }
    Ffmpeg.check(av_frame_make_writable(yuv), "allocate a picture");
    sws_scale(converter, rgb.data(), rgb.linesize(), 0, size.height(), yuv.data(), yuv.linesize());
    Ffmpeg.check(avcodec_send_frame(context, yuv.pts(frames++)), "encode a frame");
  }

  void flush() {
    Ffmpeg.check(avcodec_send_frame(context, null), "finish encoding");
  }

  @Override
  public void close() {
    avcodec_free_context(context);
    sws_freeContext(converter);
    av_frame_free(rgb);
    av_frame_free(yuv);
  }
}
