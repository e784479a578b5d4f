package org.preceptor.app.workflow.review.dictation;

import java.nio.ShortBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.preceptor.app.video.Microphone;
import org.preceptor.inference.api.Sound;

/** What is said while a key is held. One thread records it, and any other says when to stop. */
public final class VoiceRecording {
  public static final Duration LONGEST = Duration.ofMinutes(5);

  /** People let go before their last word has ended. */
  private static final int TAIL = Sound.SAMPLES_PER_SECOND * 3 / 10;

  /** The range that a meter shows, in decibels under full scale. */
  private static final double METER_RANGE = 60;

  /** Why a recording ended. */
  public enum Ending {
    RELEASED,
    TOO_LONG,
    UNPLUGGED
  }

  private final List<short[]> blocks = new ArrayList<>();
  private int length;
  private boolean held = true;
  private int sinceRelease;
  private Optional<Ending> ending = Optional.empty();

  /**
   * Records until the key has been let go.
   *
   * @param meter is given the loudness of each moment, from 0 to 1
   */
  public Ending record(Microphone microphone, DoubleConsumer meter) {
    while (true) {
      short[] block = microphone.read();
      Optional<Ending> reached = add(block);
      if (reached.isPresent()) {
        return reached.get();
      }
      meter.accept(loudness(block));
    }
  }

  public synchronized void release() {
    held = false;
  }

  /** Takes a release back, unless it is too late. Some keyboards repeat a key by releasing it. */
  public synchronized boolean resume() {
    held = true;
    sinceRelease = 0;
    return ending.isEmpty();
  }

  /** Whether the device gave nothing but zeros, as one does that is muted or not permitted. */
  public synchronized boolean isMute() {
    return blocks.stream().allMatch(block -> peak(block) == 0);
  }

  public synchronized short[] samples() {
    ShortBuffer all = ShortBuffer.allocate(length);
    blocks.forEach(all::put);
    return all.array();
  }

  private synchronized Optional<Ending> add(short[] block) {
    blocks.add(block);
    length += block.length;
    sinceRelease += held ? 0 : block.length;
    if (block.length == 0) {
      ending = Optional.of(Ending.UNPLUGGED);
    } else if (sinceRelease >= TAIL) {
      ending = Optional.of(Ending.RELEASED);
    } else if (length >= LONGEST.toSeconds() * Sound.SAMPLES_PER_SECOND) {
      ending = Optional.of(Ending.TOO_LONG);
    }
    return ending;
  }

  private static double loudness(short[] block) {
    double decibels = 20 * Math.log10(peak(block) / (double) -Short.MIN_VALUE);
    return Math.max(0, 1 + decibels / METER_RANGE);
  }

  private static int peak(short[] block) {
    return IntStream.range(0, block.length).map(i -> Math.abs(block[i])).max().orElse(0);
  }
}
