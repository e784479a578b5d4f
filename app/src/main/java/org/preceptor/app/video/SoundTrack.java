package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_rescale;
import static org.preceptor.app.video.Speaker.SAMPLES_PER_SECOND;
import static org.preceptor.app.video.Speaker.SAMPLE_BYTES;

import java.util.Optional;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.preceptor.store.domain.BadInputException;

/** One file's sound, lined up with its pictures. Samples count from the first frame shown. */
final class SoundTrack implements AutoCloseable {
  /** How far apart a file may store a picture and its sound. */
  private static final int INTERLEAVE = 2 * SAMPLES_PER_SECOND;

  /** Containers round their times, so blocks closer than this follow each other exactly. */
  private static final int JITTER = SAMPLES_PER_SECOND / 50;

  /** As for pictures, a longer leap forward is a new clock and not a silence. */
  private static final int LONGEST_GAP = 10 * SAMPLES_PER_SECOND;

  private static final long UNPLACED = Long.MIN_VALUE;

  private final VideoFile file;
  private final SoundDecoder decoder;
  private Demuxer demuxer;
  private byte[] block = {};
  private long blockStart = UNPLACED;
  private long lastRead = UNPLACED;

  /** The file's own clock, in samples, at the first frame shown. */
  private long origin;

  SoundTrack(VideoFile file) {
    this.file = file;
    demuxer = Demuxer.open(file.path());
    try {
      decoder = new SoundDecoder(file.path(), sound());
    } catch (RuntimeException e) {
      demuxer.close();
      throw e;
    }
  }

  /** Copies in what sound there is from this sample on, and leaves the rest as it was. */
  void read(long first, byte[] into) {
    long end = first + into.length / SAMPLE_BYTES;
    if (lastRead == UNPLACED || first < lastRead - JITTER || first > lastRead + INTERLEAVE) {
      moveBefore(first);
    }
    lastRead = end;
    do {
      long from = Math.max(first, blockStart);
      long to = Math.min(end, blockEnd());
      if (from < to) {
        System.arraycopy(
            block, bytes(from - blockStart), into, bytes(from - first), bytes(to - from));
      }
    } while (blockEnd() < end && nextBlock(end + INTERLEAVE));
  }

  private void moveBefore(long sample) {
    PacketIndex index = file.index();
    int key = index.entryFor(index.frameAt(SoundReader.microsAt(Math.max(0, sample - INTERLEAVE))));
    if (key == 0 || !demuxer.seekNear(index.seekAddress(key))) {
      Demuxer fresh = Demuxer.open(file.path());
      demuxer.close();
      demuxer = fresh;
    }
    alignAt(Math.max(0, index.frameOf(key)));
    decoder.flush();
    block = new byte[0];
    blockStart = UNPLACED;
  }

  /** The origin holds only near the frame it is measured at, as a joined file's clock restarts. */
  private void alignAt(int frame) {
    long stamp = file.index().stampOf(frame);
    AVStream video = demuxer.video();
    if (stamp != AV_NOPTS_VALUE) {
      origin = samples(stamp, video) - SoundReader.sampleAt(file.index().startOf(frame));
    } else if (video.start_time() != AV_NOPTS_VALUE) {
      origin = samples(video.start_time(), video);
    }
  }

  /** Gives up once the pictures pass {@code limit}, or a long silence would be read in one go. */
  private boolean nextBlock(long limit) {
    AVStream sound = sound();
    Optional<SoundDecoder.Block> decoded = decoder.receive();
    while (decoded.isEmpty()) {
      if (!demuxer.read()) {
        return false;
      }
      long stamp = demuxer.packet().dts();
      if (demuxer.packet().stream_index() == sound.index()) {
        decoder.send(demuxer.packet());
        decoded = decoder.receive();
      } else if (demuxer.packetIsVideo()
          && stamp != AV_NOPTS_VALUE
          && samples(stamp, demuxer.video()) - origin > limit) {
        return false;
      }
    }
    long stamp = decoded.get().stamp();
    blockStart = stamp == AV_NOPTS_VALUE ? blockEnd() : place(samples(stamp, sound));
    block = blockStart == UNPLACED ? new byte[0] : decoded.get().samples();
    return true;
  }

  private long place(long stated) {
    if (blockStart == UNPLACED) {
      return stated - origin;
    }
    long gap = stated - origin - blockEnd();
    if (gap < -JITTER || gap > LONGEST_GAP) {
      long pastTheJoin = Math.max(0, blockEnd() + SAMPLES_PER_SECOND / 2);
      alignAt(file.index().frameAt(SoundReader.microsAt(pastTheJoin)));
    }
    return Math.abs(gap) < JITTER ? blockEnd() : stated - origin;
  }

  private long blockEnd() {
    return blockStart + block.length / SAMPLE_BYTES;
  }

  private AVStream sound() {
    return demuxer
        .sound()
        .orElseThrow(
            () -> new BadInputException(file.path() + " has changed since it was opened."));
  }

  private static int bytes(long samples) {
    return Math.toIntExact(samples * SAMPLE_BYTES);
  }

  private static long samples(long stamp, AVStream stream) {
    AVRational unit = stream.time_base();
    return av_rescale(stamp, (long) SAMPLES_PER_SECOND * unit.num(), unit.den());
  }

  @Override
  public void close() {
    decoder.close();
    demuxer.close();
  }
}
