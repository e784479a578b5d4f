package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AV_CHANNEL_ORDER_UNSPEC;
import static org.bytedeco.ffmpeg.global.avutil.AV_SAMPLE_FMT_S16;
import static org.bytedeco.ffmpeg.global.avutil.av_channel_layout_default;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swresample.swr_alloc;
import static org.bytedeco.ffmpeg.global.swresample.swr_close;
import static org.bytedeco.ffmpeg.global.swresample.swr_convert_frame;
import static org.bytedeco.ffmpeg.global.swresample.swr_free;

import java.nio.file.Path;
import java.util.Optional;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.PointerPointer;
import org.preceptor.store.domain.BadInputException;

/** Turns packets of sound in any format into samples of 16 bits. */
final class SoundDecoder implements AutoCloseable {
  /** Decoded sound, and when it starts in its stream's own units. */
  static final class Block {
    private final long stamp;
    private final byte[] samples;

    private Block(long stamp, byte[] samples) {
      this.stamp = stamp;
      this.samples = samples;
    }

    long stamp() {
      return stamp;
    }

    byte[] samples() {
      return samples;
    }
  }

  private final AVCodecContext codec;
  private final AVFrame decoded = av_frame_alloc();
  private final AVFrame converted = av_frame_alloc();
  private final SwrContext resampler = swr_alloc();

  private final int samplesPerSecond;
  private final int channels;

  /** For what a {@link Speaker} plays. */
  SoundDecoder(Path file, AVStream stream) {
    this(file, stream, Speaker.SAMPLES_PER_SECOND, 2);
  }

  SoundDecoder(Path file, AVStream stream, int samplesPerSecond, int channels) {
    this.samplesPerSecond = samplesPerSecond;
    this.channels = channels;
    AVCodec implementation = avcodec_find_decoder(stream.codecpar().codec_id());
    codec = avcodec_alloc_context3(implementation);
    avcodec_parameters_to_context(codec, stream.codecpar());
    codec.pkt_timebase(stream.time_base());
    if (avcodec_open2(codec, implementation, (PointerPointer<?>) null) < 0) {
      close();
      throw new BadInputException(
          "The sound of " + file + " is compressed in a way that Preceptor cannot decode.");
    }
  }

  /** A damaged packet yields nothing, and so becomes a moment of silence. */
  void send(AVPacket packet) {
    avcodec_send_packet(codec, packet);
  }

  /** The next block, or none until another packet has been sent. */
  Optional<Block> receive() {
    if (avcodec_receive_frame(codec, decoded) < 0) {
      return Optional.empty();
    }
    if (decoded.ch_layout().order() == AV_CHANNEL_ORDER_UNSPEC) {
      av_channel_layout_default(decoded.ch_layout(), decoded.ch_layout().nb_channels());
    }
    if (convert() < 0) {
      // The format has changed in mid-stream, and a closed resampler sets itself up afresh.
      swr_close(resampler);
      Ffmpeg.check(convert(), "convert sound");
    }
    byte[] samples = new byte[converted.nb_samples() * channels * Short.BYTES];
    if (samples.length > 0) {
      converted.data(0).get(samples);
    }
    return Optional.of(new Block(decoded.best_effort_timestamp(), samples));
  }

  /** Forgets what came before a seek. */
  void flush() {
    avcodec_flush_buffers(codec);
    swr_close(resampler);
  }

  private int convert() {
    av_frame_unref(converted);
    converted.format(AV_SAMPLE_FMT_S16).sample_rate(samplesPerSecond);
    av_channel_layout_default(converted.ch_layout(), channels);
    return swr_convert_frame(resampler, converted, decoded);
  }

  @Override
  public void close() {
    swr_free(resampler);
    av_frame_free(converted);
    av_frame_free(decoded);
    avcodec_free_context(codec);
  }
}
