package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_BITEXACT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_FLTP;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;

import java.nio.ShortBuffer;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerPointer;

/** Compresses sound in the format of a {@link Speaker} with FFmpeg's own AAC encoder. */
final class AacEncoder implements AutoCloseable {
  /** The samples in each of AAC's frames. */
  static final int BLOCK = 1024;

  private static final int CHANNELS = 2;
  private static final int BITS_PER_SECOND = 128_000;

  private final AVCodecContext context;
  private final AVFrame block = av_frame_alloc();
  private final float[][] channels = new float[CHANNELS][BLOCK];
  private int filled;
  private long sent;

  AacEncoder() {
    AVCodec codec = avcodec_find_encoder_by_name("aac");
    context = avcodec_alloc_context3(codec);
    context.sample_fmt(AV_SAMPLE_FMT_FLTP).sample_rate(Speaker.SAMPLES_PER_SECOND);
    context.bit_rate(BITS_PER_SECOND).time_base().num(1).den(Speaker.SAMPLES_PER_SECOND);
    context.flags(context.flags() | AV_CODEC_FLAG_GLOBAL_HEADER | AV_CODEC_FLAG_BITEXACT);
    av_channel_layout_default(context.ch_layout(), CHANNELS);
    av_channel_layout_default(
        block.format(AV_SAMPLE_FMT_FLTP).nb_samples(BLOCK).ch_layout(), CHANNELS);
    try {
      Ffmpeg.check(av_frame_get_buffer(block, 0), "allocate sound");
      Ffmpeg.check(avcodec_open2(context, codec, (PointerPointer<?>) null), "start its encoder");
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  AVCodecContext context() {
    return context;
  }

  /** Takes samples until a block is full, and sends that. Its packet is to be received next. */
  void send(ShortBuffer samples) {
    for (; filled < BLOCK && samples.hasRemaining(); filled++) {
      for (float[] channel : channels) {
        channel[filled] = samples.get() / (float) -Short.MIN_VALUE;
      }
    }
    if (filled == BLOCK) {
      sendBlock();
    }
  }

  /** Sends what there is of the last block. */
  void sendBlock() {
    if (filled == 0) {
      return;
    }
    Ffmpeg.check(av_frame_make_writable(block), "allocate sound");
    for (int channel = 0; channel < CHANNELS; channel++) {
      new FloatPointer(block.data(channel)).put(channels[channel], 0, filled);
    }
    Ffmpeg.check(avcodec_send_frame(context, block.nb_samples(filled).pts(sent)), "encode sound");
    sent += filled;
    filled = 0;
  }

  void flush() {
    Ffmpeg.check(avcodec_send_frame(context, null), "finish encoding");
  }

  @Override
  public void close() {
    avcodec_free_context(context);
    av_frame_free(block);
  }
}
