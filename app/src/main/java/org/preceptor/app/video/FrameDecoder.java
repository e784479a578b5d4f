package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_DEFAULT;
import static org.bytedeco.ffmpeg.global.avcodec.AVDISCARD_NONREF;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_H264;
import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MPEG2VIDEO;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.presets.avutil.AVERROR_EAGAIN;
import static org.preceptor.app.video.PacketIndex.NONE;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.PointerPointer;
import org.preceptor.store.domain.BadInputException;

/**
 * Decodes any frame of one file. Each packet goes in stamped with its frame number from the index
 * in place of its time, so each picture comes out saying which frame it is.
 */
final class FrameDecoder implements AutoCloseable {
  /** The frame asked for, and the one after it that shows when it is missing. */
  static final int LEAST_MEMORY = 2;

  /** Files may flag a frame as key that cannot be decoded alone; an earlier one then serves. */
  private static final int RETRIES = 2;

  /**
   * More than two even on two cores, since a skipped frame takes a thread's turn. Each delays the
   * first picture after a seek by one more frame.
   */
  private static final int THREADS = 4;

  private final Path file;
  private final PacketIndex index;
  private final PacketCursor cursor;
  private final AVCodecContext codec;
  private final boolean canSkip;
  private final AVFrame received;
  private final RecentFrames recent;
  private final BitSet skipped = new BitSet();
  private int entry = NONE;
  private int latest = NONE;
  private boolean packetWaiting;
  private boolean draining;
  private boolean faultless = true;

  /** Opens the file; {@code memory} is how many decoded frames to keep. */
  FrameDecoder(Path file, PacketIndex index, int memory) {
    this(file, index, memory, Optional.empty());
  }

  /** The same, with pictures that stay in the {@code hardware} until they are downloaded. */
  FrameDecoder(Path file, PacketIndex index, int memory, Optional<Accelerator> hardware) {
    this.file = file;
    this.index = index;
    cursor = new PacketCursor(file, index);
    int id = cursor.parameters().codec_id();
    // In HEVC, a "non-reference" picture may still be a reference for a higher temporal layer.
    canSkip = id == AV_CODEC_ID_H264 || id == AV_CODEC_ID_MPEG2VIDEO;
    AVCodec implementation = avcodec_find_decoder(id);
    codec = avcodec_alloc_context3(implementation);
    received = av_frame_alloc();
    recent = new RecentFrames(memory);
    avcodec_parameters_to_context(codec, cursor.parameters());
    codec.thread_count(THREADS);
    codec.max_pixels((long) Geometry.LONGEST_SIDE * Geometry.LONGEST_SIDE);
    hardware.ifPresent(each -> each.attach(codec));
    if (avcodec_open2(codec, implementation, (PointerPointer<?>) null) < 0) {
      close();
      throw new BadInputException(
          file + " is compressed in a way that Preceptor cannot decode, so convert it to H.264.");
    }
  }

  /**
   * The picture of a frame, valid until the next call. A frame too damaged to decode gives the one
   * before it, as a player would show.
   *
   * @param wanted the other frames that are worth decoding on the way
   */
  AVFrame decode(int frame, IntPredicate wanted) {
    AVFrame picture = recent.find(frame);
    if (picture != null) {
      return picture;
    }
    int needed = index.entryFor(frame);
    if (!liesAhead(frame, needed)) {
      restartAt(needed);
    }
    for (int retries = RETRIES; ; retries--) {
      runTo(frame, wanted);
      picture = recent.find(frame);
      if (picture != null || entry == 0 || retries == 0) {
        break;
      }
      restartAt(index.keyBefore(entry));
    }
    picture = picture != null ? picture : recent.nearest(frame);
    if (picture == null) {
      throw tooDamagedAt(frame);
    }
    return picture;
  }

  /** The first frame that yields a picture. */
  int firstWhole() {
    restartAt(index.entryFor(0));
    runTo(0, frame -> true);
    if (latest == NONE) {
      throw tooDamagedAt(0);
    }
    return latest;
  }

  private BadInputException tooDamagedAt(int frame) {
    return new BadInputException(file + " is too damaged to show at frame " + frame + ".");
  }

  /** Whether every packet so far was decoded with no error. */
  boolean isFaultless() {
    return faultless;
  }

  boolean remembers(int frame) {
    return recent.find(frame) != null;
  }

  /** Whether carrying on reaches the frame, and without passing through a GOP that it can spare. */
  private boolean liesAhead(int frame, int needed) {
    return entry != NONE
        && (!draining || index.packetOf(frame) <= cursor.number())
        && entry <= needed
        && needed <= cursor.number() + 1
        && frame > latest
        && !skipped.get(frame);
  }

  private void restartAt(int packet) {
    entry = NONE;
    cursor.moveTo(packet);
    avcodec_flush_buffers(codec);
    recent.clear();
    skipped.clear();
    entry = packet;
    latest = NONE;
    packetWaiting = true;
    draining = false;
  }

  /** Whether nothing more is wanted of this frame's GOP, nor the frame that follows. */
  private boolean endsItsRun(int frame, IntPredicate wanted) {
    int key = index.entryFor(frame);
    return !wanted.test(frame + 1)
        && IntStream.range(frame + 1, index.frameCount())
            .takeWhile(later -> index.entryFor(later) == key)
            .noneMatch(wanted);
  }

  private void runTo(int frame, IntPredicate wanted) {
    boolean last = canSkip && endsItsRun(frame, wanted);
    while (latest < frame) {
      int status = avcodec_receive_frame(codec, received);
      if (status >= 0) {
        int number = (int) Math.max(received.pts(), NONE);
        if (number != NONE) {
          recent.take(number, received);
          latest = Math.max(latest, number);
        }
      } else if (status == AVERROR_EOF || (draining && status == AVERROR_EAGAIN())) {
        return;
      } else if (status == AVERROR_EAGAIN()) {
        // Pictures come out several packets late. Draining gets this one without decoding those.
        if (last && !packetWaiting && cursor.number() >= index.lastPacketOf(frame)) {
          drain();
        } else {
          feed(frame, wanted);
        }
      } else {
        // One damaged packet, and decoding carries on past it.
        faultless = false;
      }
    }
  }

  private void feed(int frame, IntPredicate wanted) {
    if (!packetWaiting && !cursor.advance()) {
      if (cursor.number() < index.packetOf(frame)) {
        entry = NONE;
        throw cursor.changed();
      }
      drain();
      return;
    }
    packetWaiting = false;
    int number = index.frameOf(cursor.number());
    boolean skip = canSkip && number != NONE && number != frame && !wanted.test(number);
    if (skip) {
      skipped.set(number);
    }
    codec.skip_frame(skip ? AVDISCARD_NONREF : AVDISCARD_DEFAULT);
    AVPacket packet = cursor.packet();
    packet.pts(number).dts(AV_NOPTS_VALUE);
    index.palettes().attach(packet, cursor.number());
    faultless &= avcodec_send_packet(codec, packet) >= 0;
  }

  private void drain() {
    draining = true;
    avcodec_send_packet(codec, null);
  }

  @Override
  public void close() {
    recent.close();
    av_frame_free(received);
    avcodec_free_context(codec);
    cursor.close();
  }
}
