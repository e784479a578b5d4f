package org.preceptor.app.video;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_DISCARD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_DURATION_FROM_BITRATE;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;
import static org.bytedeco.ffmpeg.global.avformat.avio_size;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIndexEntry;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;

/** One pass over a file's packets, decoding none, to index them and see whether any are missing. */
final class PacketScan {

  /** How far short of its stated length a whole file may end, in nanoseconds. */
  private static final long SLACK = 500_000_000;

  private static final long BYTES_BETWEEN_REPORTS = 16 << 20;

  record Result(PacketIndex index, boolean truncated) {}

  private final Path file;
  private final Demuxer demuxer;
  private final LengthLimit limit;
  private final List<ScannedPacket> packets = new ArrayList<>();
  private final Palettes palettes = new Palettes();
  private long endOfAnyStream;
  private boolean lastIsPartial;
  private long otherVideoPosition = -1;

  PacketScan(Path file, Demuxer demuxer) {
    this.file = file;
    this.demuxer = demuxer;
    this.limit = new LengthLimit(file);
  }

  /** {@code progress} is told the share of the file that has been read, and may throw to stop. */
  Result run(DoubleConsumer progress) {
    return run(Integer.MAX_VALUE, progress);
  }

  /** Reads no more than so many of the video's packets, as if the file ended there. */
  Result run(int mostPackets) {
    return run(mostPackets, fraction -> {});
  }

  private Result run(int mostPackets, DoubleConsumer progress) {
    long bytes = avio_size(demuxer.context().pb());
    long reported = 0;
    Container container = demuxer.container();
    AVCodecParameters parameters = demuxer.video().codecpar();
    if (avformat_index_get_entries_count(demuxer.video()) > LengthLimit.MOST_FRAMES) {
      throw limit.tooManyFrames();
    }
    boolean reordered;
    try (PictureHeaders headers = PictureHeaders.of(parameters, container)) {
      reordered =
          headers.knowOrder() && (parameters.video_delay() > 0 || container.lacksShowTimes());
      while (packets.size() < mostPackets && demuxer.read()) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException("Stopped reading " + file);
        }
        note(demuxer.packet(), headers);
        if (demuxer.packet().pos() > reported + BYTES_BETWEEN_REPORTS) {
          reported = demuxer.packet().pos();
          progress.accept((double) reported / bytes);
        }
      }
    }
    boolean truncated = !packets.isEmpty() && (lastIsPartial || endsEarly());
    // In these containers, FFmpeg does not tell a packet that was cut from a whole one.
    boolean mayHideCut = container.isBareStream() || container == Container.ASF;
    if (lastIsPartial || (truncated && mayHideCut)) {
      packets.remove(packets.size() - 1);
    }
    PacketIndex index =
        new PacketIndex(packets, new ShowOrder(packets, container, reordered), palettes);
    if (index.frameCount() == 0) {
      throw Demuxer.noFrames(file);
    }
    // A clock that has overflowed ends before it starts.
    if (index.duration() <= 0 || index.duration() > VideoFile.LONGEST.micros()) {
      throw limit.tooLong();
    }
    return new Result(index, truncated);
  }

  private void note(AVPacket packet, PictureHeaders headers) {
    AVStream stream = demuxer.context().streams(packet.stream_index());
    AVRational unit = stream.time_base();
    boolean timesAreGuessed = demuxer.container().lacksShowTimes() && headers.knowOrder();
    long stamp = timesAreGuessed || packet.pts() == AV_NOPTS_VALUE ? packet.dts() : packet.pts();
    long time = stamp == AV_NOPTS_VALUE ? followingTime() : nanos(stamp, unit);
    long duration = nanos(packet.duration(), unit);
    endOfAnyStream = Math.max(endOfAnyStream, time + duration);
    if (!demuxer.packetIsVideo()) {
      if (stream.codecpar().codec_type() == AVMEDIA_TYPE_VIDEO && otherVideoPosition < 0) {
        otherVideoPosition = packet.pos();
      }
      return;
    }
    if (packets.size() == LengthLimit.SAMPLE) {
      limit.requireLikely(demuxer, packets);
    } else if (packets.size() == LengthLimit.MOST_FRAMES) {
      throw limit.tooManyFrames();
    }
    palettes.note(packet, packets.size());
    int flags = packet.flags();
    lastIsPartial = (flags & AV_PKT_FLAG_CORRUPT) != 0;
    PictureHeaders.Header header = headers.read(packet);
    packets.add(
        new ScannedPacket(
            demuxer.address(),
            time,
            duration,
            (flags & AV_PKT_FLAG_KEY) != 0 && header.part() == PictureHeaders.Part.FRAME,
            (flags & AV_PKT_FLAG_DISCARD) != 0,
            header));
  }

  private long followingTime() {
    if (packets.isEmpty()) {
      return 0;
    }
    ScannedPacket last = packets.get(packets.size() - 1);
    return last.time() + last.duration();
  }

  /** Compares what was read with whatever this container promises. */
  private boolean endsEarly() {
    AVFormatContext context = demuxer.context();
    AVStream video = demuxer.video();
    long bytes = avio_size(context.pb());
    boolean durationIsStated = context.duration_estimation_method() != AVFMT_DURATION_FROM_BITRATE;
    boolean shortOfDuration = MICROSECONDS.toNanos(context.duration()) > endOfAnyStream + SLACK;
    return switch (demuxer.container()) {
      case MP4 -> {
        AVIndexEntry last =
            avformat_index_get_entry(video, avformat_index_get_entries_count(video) - 1);
        yield last != null && last.pos() + last.size() > bytes;
      }
      case AVI -> nanos(video.nb_frames(), video.time_base()) > endOfAnyStream + SLACK;
      case MATROSKA, MXF -> durationIsStated && shortOfDuration;
      // FFmpeg sets aside an ASF file's stated duration when its stated size is wrong.
      case ASF -> !durationIsStated || shortOfDuration;
      // A file joined on from another recorder may carry on in a stream of its own.
      case TRANSPORT_STREAM ->
          otherVideoPosition > lastPosition()
              || IntStream.of(188, 192, 204).noneMatch(unit -> bytes % unit == 0);
      case PROGRAM_STREAM -> false;
    };
  }

  private long lastPosition() {
    return packets.stream().mapToLong(packet -> packet.address().position()).max().orElseThrow();
  }

  private static long nanos(long stamp, AVRational unit) {
    return av_rescale(stamp, 1_000_000_000L * unit.num(), unit.den());
  }
}
