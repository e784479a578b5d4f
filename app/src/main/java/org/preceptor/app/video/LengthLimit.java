package org.preceptor.app.video;

import static org.bytedeco.ffmpeg.global.avformat.avio_size;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.preceptor.store.domain.BadInputException;

/**
 * How long a video may be. Most containers do not list their frames, and a file beyond the limit
 * would take minutes to read through, so its length is also estimated from its opening.
 */
record LengthLimit(Path file) {
  /** A day at 60 frames a second, which also bounds the memory that a scan takes. */
  static final int MOST_FRAMES = 5_184_000;

  /** How many frames an estimate takes from one place. */
  static final int SAMPLE = 200;

  private static final int PLACES = 9;

  BadInputException tooManyFrames() {
    return new BadInputException(
        file + " has more than 5,184,000 frames (a day at 60 a second), so cut it into parts.");
  }

  BadInputException tooLong() {
    return new BadInputException(
        file + " lasts more than the limit of 48 hours, or its clock is damaged.");
  }

  /** Refuses a file that, going by its first {@link #SAMPLE} packets, is beyond a limit. */
  void requireLikely(Demuxer demuxer, List<ScannedPacket> opening) {
    ScannedPacket last = opening.get(SAMPLE - 1);
    long bytes = last.address().position() - opening.get(0).address().position();
    double nanosPerFrame = medianStep(opening);
    if (bytes <= 0 || nanosPerFrame <= 0) {
      return;
    }
    double size = (double) avio_size(demuxer.context().pb());
    double most = Math.min(MOST_FRAMES, VideoFile.LONGEST.micros() * 1e3 / nanosPerFrame);
    // A blank opening overstates the frames, and so does a damaged clock: a second witness must
    // agree.
    if (2 * SAMPLE * size / bytes <= most) {
      return;
    }
    double frames =
        demuxer.container().isBareStream()
            ? size / medianBytesPerFrame(size)
            : demuxer.context().duration() * 1e3 / meanStep(opening);
    if (frames > most) {
      throw frames > MOST_FRAMES ? tooManyFrames() : tooLong();
    }
  }

  /** A bare stream's clock wraps within 27 hours, so only its bytes tell how long it is. */
  private double medianBytesPerFrame(double size) {
    double[] samples = new double[PLACES];
    try (Demuxer second = Demuxer.open(file)) {
      for (int place = 0; place < PLACES; place++) {
        long start = (long) (size * (place + 0.5) / PLACES);
        second.seekNear(new PacketIndex.Address(start, 0, 0));
        int frames = 0;
        long end = start;
        while (frames < SAMPLE && second.read()) {
          frames += second.packetIsVideo() ? 1 : 0;
          end = Math.max(end, second.packet().pos());
        }
        samples[place] = frames < SAMPLE ? size : (double) (end - start) / frames;
      }
    }
    Arrays.sort(samples);
    return samples[PLACES / 2];
  }

  /** Unlike the mean, it is not moved by a jump of the clock. */
  private static double medianStep(List<ScannedPacket> packets) {
    long[] times = packets.stream().mapToLong(ScannedPacket::time).sorted().distinct().toArray();
    return IntStream.range(1, times.length)
        .mapToDouble(index -> (double) (times[index] - times[index - 1]))
        .sorted()
        .skip((times.length - 1) / 2)
        .findFirst()
        .orElse(0);
  }

  private static double meanStep(List<ScannedPacket> packets) {
    LongSummaryStatistics times =
        packets.stream().mapToLong(ScannedPacket::time).summaryStatistics();
    return (double) (times.getMax() - times.getMin()) / (packets.size() - 1);
  }
}
