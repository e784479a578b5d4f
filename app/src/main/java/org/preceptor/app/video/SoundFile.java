package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_TS_DISCONT;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.javacpp.PointerPointer;
import org.preceptor.inference.api.Sound;
import org.preceptor.store.domain.BadInputException;

/**
 * A voice memo, or a video's own sound from where its pictures start, as a speech model takes it.
 */
public final class SoundFile implements Sound, AutoCloseable {
  private static final String FORMATS = Container.whitelist() + ",mp3,wav,ogg,flac,aac";

  /** Containers round their times, so blocks closer than this follow each other exactly. */
  private static final int JITTER = SAMPLES_PER_SECOND / 20;

  /** In a format whose clock may restart, a longer leap is a new clock and not a silence. */
  private static final int LONGEST_GAP = 10 * SAMPLES_PER_SECOND;

  private static final double MOST_SAMPLES = VideoFile.LONGEST.seconds() * SAMPLES_PER_SECOND;

  private final Path file;
  private final AVFormatContext context;
  private final AVStream stream;
  private final SoundDecoder decoder;
  private final AVPacket packet;
  private ShortBuffer block = ShortBuffer.allocate(0);
  private long blockStart;
  private long position;
  private boolean begun;
  private boolean drained;

  /** The file's own clock, in samples, at the first sample read. */
  private long origin;

  private SoundFile(Path file, AVFormatContext context) {
    this.file = file;
    this.context = context;
    avformat_find_stream_info(context, (PointerPointer<?>) null);
    stream =
        first(AVMEDIA_TYPE_AUDIO).orElseThrow(() -> new BadInputException(file + " has no sound."));
    if (context.duration() > VideoFile.LONGEST.micros()) {
      throw new LengthLimit(file).tooLong();
    }
    AVStream leader = first(AVMEDIA_TYPE_VIDEO).orElse(stream);
    origin = leader.start_time() == AV_NOPTS_VALUE ? 0 : samples(leader.start_time(), leader);
    decoder = new SoundDecoder(file, stream, SAMPLES_PER_SECOND, 1);
    packet = av_packet_alloc();
  }

  /**
   * Opens a file's first stream of sound.
   *
   * @throws BadInputException if it has none that can be decoded
   */
  public static SoundFile open(Path file) {
    Demuxer.requireReadableFile(file);
    AVFormatContext context =
        Demuxer.openInput(
            file,
            FORMATS,
            "is neither sound (M4A, MP3, WAV, Ogg, FLAC or AAC) nor a video that Preceptor reads");
    SoundFile sound;
    try {
      sound = new SoundFile(file, context);
    } catch (RuntimeException e) {
      avformat_close_input(context);
      throw e;
    }
    try {
      if (!sound.nextBlock()) {
        throw new BadInputException(file + " has no sound that can be decoded.");
      }
      return sound;
    } catch (RuntimeException e) {
      sound.close();
      throw e;
    }
  }

  @Override
  public void read(FloatBuffer into) {
    while (into.hasRemaining() && (block.hasRemaining() || nextBlock())) {
      into.put(position++ < blockStart ? 0 : block.get() / (float) -Short.MIN_VALUE);
    }
  }

  @Override
  public double fractionRead() {
    double seconds = context.duration() / 1e6;
    return seconds > 0 ? Math.min(1, position / (seconds * SAMPLES_PER_SECOND)) : 0;
  }

  private boolean nextBlock() {
    do {
      Optional<SoundDecoder.Block> decoded = decode();
      if (decoded.isEmpty()) {
        return false;
      }
      block =
          ByteBuffer.wrap(decoded.get().samples()).order(ByteOrder.nativeOrder()).asShortBuffer();
      place(decoded.get().stamp());
    } while (!block.hasRemaining());
    begun = true;
    return true;
  }

  /** A gap becomes silence, so that what follows keeps its time. */
  private void place(long stamp) {
    long gap = stamp == AV_NOPTS_VALUE ? 0 : samples(stamp, stream) - origin - position;
    boolean mayRestart = (context.iformat().flags() & AVFMT_TS_DISCONT) != 0;
    if (gap < -JITTER && !begun) {
      // It comes before the first picture.
      block.position(block.limit());
    } else if (gap < -JITTER || (begun && mayRestart && gap > LONGEST_GAP)) {
      origin += gap;
    } else if (gap > JITTER) {
      blockStart = position + gap;
    }
    if (Math.max(position, blockStart) > MOST_SAMPLES) {
      throw new LengthLimit(file).tooLong();
    }
  }

  private Optional<SoundDecoder.Block> decode() {
    Optional<SoundDecoder.Block> decoded = decoder.receive();
    while (decoded.isEmpty() && !drained) {
      av_packet_unref(packet);
      // The empty packet that the end leaves tells the decoder to give up what it holds.
      drained = av_read_frame(context, packet) < 0;
      if (drained || (packet.stream_index() == stream.index() && packet.size() > 0)) {
        decoder.send(packet);
        decoded = decoder.receive();
      }
    }
    return decoded;
  }

  private Optional<AVStream> first(int type) {
    return IntStream.range(0, context.nb_streams())
        .mapToObj(context::streams)
        .filter(each -> each.codecpar().codec_type() == type)
        .filter(each -> (each.disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0)
        .findFirst();
  }

  private static long samples(long stamp, AVStream of) {
    return av_rescale(
        stamp, (long) SAMPLES_PER_SECOND * of.time_base().num(), of.time_base().den());
  }

  @Override
  public void close() {
    av_packet_free(packet);
    decoder.close();
    avformat_close_input(context);
  }
}
