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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;

/**
 * Writes a silent H.264 MP4 with a key frame every second. The file appears, whole, at {@link
 * #finish}; closing without that leaves nothing behind.
 */
public final class Mp4Writer implements AutoCloseable {
  private final Path file;
  private final Path partial;
  private final H264Encoder encoder;
  private final AVFormatContext muxer = new AVFormatContext(null);
  private final AVPacket packet;
  private final AVStream stream;

  /** Starts a video; both sides of the size must be even. */
  public Mp4Writer(Path file, Size size, int framesPerSecond) {
    this.file = file;
    partial = file.resolveSibling("." + UUID.randomUUID() + ".partial");
    try (BytePointer url = Ffmpeg.url(partial)) {
      encoder = new H264Encoder(size, framesPerSecond);
      packet = av_packet_alloc();
      avformat_alloc_output_context2(muxer, null, "mp4", null);
      stream = avformat_new_stream(muxer, null);
      start(url);
    }
  }

  private void start(BytePointer url) {
    try {
      avcodec_parameters_from_context(stream.codecpar(), encoder.context());
      stream.time_base(encoder.context().time_base());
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
    encoder.send(frame);
    writePackets();
  }

  /** Completes the video and puts it in place. */
  public void finish() {
    encoder.flush();
    writePackets();
    written(av_write_trailer(muxer));
    written(closeOutput());
    try {
      Files.move(partial, file, ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(file + " could not be written.", e);
    }
  }

  private void writePackets() {
    while (encoder.receive(packet)) {
      packet.duration(1);
      av_packet_rescale_ts(packet, encoder.context().time_base(), stream.time_base());
      written(av_interleaved_write_frame(muxer, packet));
    }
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
    try {
      Files.deleteIfExists(partial);
    } catch (IOException e) {
      throw new UncheckedIOException(partial + " could not be removed.", e);
    }
  }
}
