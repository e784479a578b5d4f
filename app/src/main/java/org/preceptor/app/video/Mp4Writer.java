package org.preceptor.app.video;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_close;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.UUID;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;

/**
 * Writes an H.264 MP4 with a key frame every second. The file appears, whole, at {@link #finish};
 * closing without that leaves nothing behind.
 */
public final class Mp4Writer implements AutoCloseable {
  private static final int MICROS_PER_SECOND = 1_000_000;

  private record Sound(AacEncoder encoder, AVStream stream) {}

  private final Path file;
  private final Path partial;
  private final H264Encoder encoder;
  private final AVFormatContext muxer = new AVFormatContext(null);
  private final AVPacket packet;
  private final AVStream stream;
  private final Optional<Sound> sound;
  private final AVRational tick = new AVRational();

  /** In ticks, of each frame that the encoder has yet to give back. It never reorders them. */
  private final Deque<Long> lengths = new ArrayDeque<>();

  private long elapsed;

  /** Starts a silent video of a steady rate; both sides of the size must be even. */
  public Mp4Writer(Path file, Size size, int framesPerSecond) {
    this(file, size, framesPerSecond, framesPerSecond, false);
  }

  /** Starts a video whose frames each have a length of their own, in microseconds. */
  static Mp4Writer timed(Path file, Size size, int usualRate, boolean withSound) {
    return new Mp4Writer(file, size, usualRate, MICROS_PER_SECOND, withSound);
  }

  private Mp4Writer(
      Path file, Size size, int framesPerSecond, int ticksPerSecond, boolean withSound) {
    tick.num(1).den(ticksPerSecond);
    this.file = file;
    partial = file.resolveSibling("." + UUID.randomUUID() + ".partial");
    try (BytePointer url = Ffmpeg.url(partial)) {
      encoder = new H264Encoder(size, framesPerSecond);
      packet = av_packet_alloc();
      avformat_alloc_output_context2(muxer, null, "mp4", null);
      stream = avformat_new_stream(muxer, null);
      sound =
          withSound
              ? Optional.of(new Sound(new AacEncoder(), avformat_new_stream(muxer, null)))
              : Optional.empty();
      start(url);
    }
  }

  private void start(BytePointer url) {
    try {
      avcodec_parameters_from_context(stream.codecpar(), encoder.context());
      stream.time_base(tick);
      sound.ifPresent(
          each ->
              avcodec_parameters_from_context(each.stream().codecpar(), each.encoder().context()));
      if (tick.den() == MICROS_PER_SECOND) {
        // Leaves out the one tag that there would be, which names FFmpeg's version.
        muxer.flags(muxer.flags() | AVFormatContext.AVFMT_FLAG_BITEXACT);
      }
      AVIOContext output = new AVIOContext(null);
      written(avio_open(output, url, AVIO_FLAG_WRITE));
      muxer.pb(output);
      written(avformat_write_header(muxer, (PointerPointer<?>) null));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Appends a frame, which must be of the video's size and of {@code TYPE_INT_RGB}. */
  public void write(BufferedImage frame) {
    write(frame, 1);
  }

  void write(BufferedImage frame, long ticks) {
    encoder.send(frame);
    lengths.addLast(ticks);
    writePackets();
  }

  /** Appends samples, as a {@link Speaker} takes them, to a video that has sound. */
  void write(byte[] samples) {
    Sound track = sound.orElseThrow();
    ShortBuffer left = ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    while (left.hasRemaining()) {
      track.encoder().send(left);
      writePackets(track);
    }
  }

  /** Completes the video and puts it in place. */
  public void finish() {
    encoder.flush();
    writePackets();
    sound.ifPresent(
        track -> {
          track.encoder().sendBlock();
          writePackets(track);
          track.encoder().flush();
          writePackets(track);
        });
    written(av_write_trailer(muxer));
    written(closeOutput());
    try {
      Files.move(partial, file, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(file + " could not be written.", e);
    }
  }

  private void writePackets() {
    while (Ffmpeg.receive(encoder.context(), packet)) {
      long length = lengths.removeFirst();
      packet.pts(elapsed).dts(elapsed).duration(length);
      elapsed += length;
      writePacket(tick, stream);
    }
  }

  private void writePackets(Sound track) {
    while (Ffmpeg.receive(track.encoder().context(), packet)) {
      writePacket(track.encoder().context().time_base(), track.stream());
    }
  }

  private void writePacket(AVRational unit, AVStream into) {
    av_packet_rescale_ts(packet.stream_index(into.index()), unit, into.time_base());
    written(av_interleaved_write_frame(muxer, packet));
  }

  private void written(int status) {
    if (status < 0) {
      String cause = Ffmpeg.describe(status);
      throw new UncheckedIOException(
          file + " could not be written: " + cause + ".", new IOException(cause));
    }
  }

  private int closeOutput() {
    int status = avio_close(muxer.pb());
    muxer.pb(null);
    return status;
  }

  @Override
  public void close() {
    if (muxer.isNull()) {
      return;
    }
    closeOutput();
    avformat_free_context(muxer);
    muxer.setNull();
    av_packet_free(packet);
    encoder.close();
    sound.ifPresent(track -> track.encoder().close());
    tick.close();
    try {
      Files.deleteIfExists(partial);
    } catch (IOException e) {
      throw new UncheckedIOException(partial + " could not be removed.", e);
    }
  }
}
