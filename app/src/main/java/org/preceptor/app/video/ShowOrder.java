package org.preceptor.app.video;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Puts a file's packets in the order they are shown, on a clock that starts at 0 and only rises.
 */
final class ShowOrder {
  /** A longer leap forward in a bare stream is a new clock, as in FFmpeg's own player. */
  private static final long LONGEST_GAP = 10_000_000_000L;

  /** The length of a lone frame that states none: 25 a second. */
  private static final long USUAL_FRAME = 40_000_000;

  private static final long MICROSECOND = 1000;

  private final List<ScannedPacket> scanned;
  private final Container container;
  private final boolean reordered;
  private final IntStream.Builder packets = IntStream.builder();
  private final LongStream.Builder starts = LongStream.builder();
  private long end;

  /** {@code reordered} says that the codec may store pictures out of order. */
  ShowOrder(List<ScannedPacket> scanned, Container container, boolean reordered) {
    this.reordered = reordered;
    this.scanned = scanned;
    this.container = container;
    int from = 0;
    long latest = Long.MIN_VALUE;
    for (int packet = 0; container.isBareStream() && packet < scanned.size(); packet++) {
      if (packet > 0 && startsNewClock(packet, latest)) {
        appendRun(from, packet);
        from = packet;
        latest = Long.MIN_VALUE;
      }
      latest = Math.max(latest, scanned.get(packet).time());
    }
    appendRun(from, scanned.size());
  }

  /** The packet of each frame. May be called once. */
  int[] packets() {
    return packets.build().toArray();
  }

  /**
   * When each frame starts, and then when the last one ends, in microseconds. May be called once.
   */
  long[] edges() {
    return starts.add(end).build().map(nanos -> (nanos + MICROSECOND / 2) / MICROSECOND).toArray();
  }

  /** Reordering moves times back a little, but never a key frame's. */
  private boolean startsNewClock(int packet, long latest) {
    ScannedPacket next = scanned.get(packet);
    return Math.abs(next.time() - latest) > LONGEST_GAP || (next.key() && next.time() <= latest);
  }

  /** Adds packets that share a clock after those already added. */
  private void appendRun(int from, int to) {
    int firstKey =
        IntStream.range(from, to)
            .filter(packet -> scanned.get(packet).key())
            .findFirst()
            .orElse(to);
    List<Integer> order =
        reordered && (container.lacksShowTimes() || timesOnlyRise(from, to))
            ? byHeader(firstKey, to)
            : byTime(firstKey, to);
    // What is stored or shown before the first key frame leans on pictures that the file lacks.
    List<Integer> shown =
        order.stream()
            .dropWhile(packet -> packet != firstKey)
            .filter(packet -> !scanned.get(packet).hidden())
            .filter(packet -> !scanned.get(packet).secondField())
            .toList();
    if (shown.isEmpty()) {
      return;
    }
    long[] times =
        shown.stream().mapToLong(packet -> scanned.get(packet).time()).sorted().toArray();
    long offset = end - times[0];
    long start = end - MICROSECOND;
    for (int frame = 0; frame < times.length; frame++) {
      // Frames that share a time still each get a moment of their own.
      start = Math.max(times[frame] + offset, start + MICROSECOND);
      packets.add(shown.get(frame));
      starts.add(start);
    }
    end = start + lastFrameLength(times, scanned.get(shown.get(times.length - 1)));
  }

  /** Only MP4 and Matroska store a length; elsewhere FFmpeg guesses, so the frame before serves. */
  private long lastFrameLength(long[] times, ScannedPacket last) {
    long previous = times.length > 1 ? times[times.length - 1] - times[times.length - 2] : 0;
    boolean stored = container == Container.MP4 || container == Container.MATROSKA;
    return LongStream.of(stored ? last.duration() : previous, previous, last.duration())
        .filter(length -> length >= MICROSECOND)
        .findFirst()
        .orElse(USUAL_FRAME);
  }

  /**
   * Times that never step back although pictures are reordered are times of decoding, as in AVI and
   * files copied from it. Then only the pictures' own headers know the order of showing.
   */
  private boolean timesOnlyRise(int from, int to) {
    return IntStream.range(from + 1, to)
        .allMatch(packet -> scanned.get(packet).time() >= scanned.get(packet - 1).time());
  }

  private List<Integer> byTime(int from, int to) {
    return IntStream.range(from, to)
        .boxed()
        .sorted(Comparator.comparingLong(packet -> scanned.get(packet).time()))
        .toList();
  }

  private List<Integer> byHeader(int from, int to) {
    long[] ranks = new long[to];
    long restarts = 0;
    int highest = Integer.MIN_VALUE;
    for (int packet = from; packet < to; packet++) {
      int order = scanned.get(packet).picture().order();
      if (scanned.get(packet).key() && order <= highest) {
        restarts++;
        highest = order;
      }
      highest = Math.max(highest, order);
      ranks[packet] = (restarts << Integer.SIZE) + order;
    }
    return IntStream.range(from, to)
        .boxed()
        .sorted(Comparator.comparingLong(packet -> ranks[packet]))
        .toList();
  }
}
