package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BYTE;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.preceptor.store.domain.BadInputException;

/** An open file that hands out compressed packets, one at a time. */
final class Demuxer implements AutoCloseable {
  /** How many packets show which of several video streams are moving pictures. */
  private static final int OPENING_PACKETS = 500;

  /** A stream with under this share of another's frames is a cover or a strip of thumbnails. */
  private static final double SPARSE = 0.1;

  private final AVFormatContext context;
  private final AVStream video;
  private final Container container;
  private final AVPacket packet = av_packet_alloc();

  private Demuxer(AVFormatContext context, AVStream video) {
    this.context = context;
    this.video = video;
    this.container = Container.of(context.iformat().name().getString());
  }

  static Demuxer open(Path file) {
    return open(file, context -> mainVideo(context, file));
  }

  private static Demuxer open(Path file, Function<AVFormatContext, AVStream> choice) {
    requireReadableFile(file);
    AVFormatContext context =
        openInput(
            file,
            Container.whitelist(),
            "is not a video in a format that Preceptor reads (MP4, MOV, MKV, WebM, AVI, MPEG, TS,"
                + " WMV, MXF or DICOM)");
    try {
      // A failure here leaves some stream undescribed, which matters only if it is the video.
      avformat_find_stream_info(context, (PointerPointer<?>) null);
      return new Demuxer(context, choice.apply(context));
    } catch (RuntimeException e) {
      avformat_close_input(context);
      throw e;
    }
  }

  static BadInputException noFrames(Path file) {
    return new BadInputException(
        file + " holds no video frames, so export it from the recorder again.");
  }

  static void requireReadableFile(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder, not a video file.");
    }
    if (!Files.exists(file)) {
      throw new BadInputException(file + " does not exist.");
    }
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw new BadInputException(file + " is not a file that you have permission to read.");
    }
  }

  /** Opens a local file in one of the {@code formats}, or says of it the {@code complaint}. */
  static AVFormatContext openInput(Path file, String formats, String complaint) {
    Optional<DicomVideo> dicom = DicomVideo.in(file);
    AVFormatContext context = new AVFormatContext(null);
    AVDictionary options = new AVDictionary(null);
    try (BytePointer url = dicom.isPresent() ? Ffmpeg.url(file, dicom.get()) : Ffmpeg.url(file)) {
      av_dict_set(options, "format_whitelist", formats, 0);
      av_dict_set(options, "protocol_whitelist", dicom.isPresent() ? "subfile,file" : "file", 0);
      // MPEG program streams and AVI leave many packets without a time.
      av_dict_set(options, "fflags", "+genpts", 0);
      if (avformat_open_input(context, url, null, options) < 0) {
        throw dicom.isPresent()
            ? DicomVideo.refusal(
                file, "holds neither a whole MP4 nor an MPEG transport or program stream")
            : new BadInputException(
                file + " " + complaint + ", or its recording was never finished.");
      }
      return context;
    } finally {
      av_dict_free(options);
    }
  }

  /** The widest moving picture, since some recorders add a preview stream or a cover image. */
  private static AVStream mainVideo(AVFormatContext context, Path file) {
    List<AVStream> videos =
        IntStream.range(0, context.nb_streams())
            .mapToObj(context::streams)
            .filter(stream -> stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO)
            .filter(stream -> (stream.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
            .filter(stream -> stream.codecpar().width() > 0 && stream.codecpar().height() > 0)
            .toList();
    return (videos.size() > 1 ? moving(videos, file) : videos)
        .stream()
            .max(Comparator.comparingInt(stream -> stream.codecpar().width()))
            .orElseThrow(() -> noFrames(file));
  }

  /** Not every cover is flagged as one, and few containers say how many frames a stream has. */
  private static List<AVStream> moving(List<AVStream> videos, Path file) {
    Map<Integer, Integer> packets = new HashMap<>();
    try (Demuxer opening = open(file, context -> context.streams(0))) {
      for (int count = 0; count < OPENING_PACKETS && opening.read(); count++) {
        packets.merge(opening.packet.stream_index(), 1, Integer::sum);
      }
    }
    ToIntFunction<AVStream> frames = stream -> packets.getOrDefault(stream.index(), 0);
    int most = videos.stream().mapToInt(frames).max().orElseThrow();
    double least = Math.min(most, Math.max(2, most * SPARSE));
    return videos.stream().filter(stream -> frames.applyAsInt(stream) >= least).toList();
  }

  AVFormatContext context() {
    return context;
  }

  AVStream video() {
    return video;
  }

  /** The first stream of sound, if there is any. */
  Optional<AVStream> sound() {
    return IntStream.range(0, context.nb_streams())
        .mapToObj(context::streams)
        .filter(stream -> stream.codecpar().codec_type() == AVMEDIA_TYPE_AUDIO)
        .findFirst();
  }

  Container container() {
    return container;
  }

  /** The packet last read, which the next read overwrites. */
  AVPacket packet() {
    return packet;
  }

  /** Reads a packet of any stream, or returns false where the readable part of the file ends. */
  boolean read() {
    av_packet_unref(packet);
    return av_read_frame(context, packet) >= 0;
  }

  boolean packetIsVideo() {
    return packet.stream_index() == video.index() && packet.size() > 0;
  }

  /** Moves to somewhere near a packet; the caller must check where it has landed. */
  boolean seekNear(PacketIndex.Address address) {
    int status =
        container.isBareStream()
            // Times cannot be trusted here: after a join, the same ones come round again.
            ? av_seek_frame(context, -1, address.position(), AVSEEK_FLAG_BYTE)
            : av_seek_frame(context, video.index(), address.stamp(), AVSEEK_FLAG_BACKWARD);
    return status >= 0;
  }

  /** Where the packet last read is, in the terms that this container keeps across a seek. */
  PacketIndex.Address address() {
    long stamp = container.lacksShowTimes() ? packet.dts() : packet.pts();
    return new PacketIndex.Address(packet.pos(), packet.size(), stamp);
  }

  @Override
  public void close() {
    av_packet_free(packet);
    avformat_close_input(context);
  }
}
