package org.preceptor.app.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.preceptor.store.domain.timeline.Time;

/** Each fixture beeps for the first tenth of every odd second, and is otherwise silent. */
class SoundTest {
  private static final int TICK = Speaker.SAMPLES_PER_SECOND / 100;
  private static final int LOUD = 8000;

  /** The ticks that part two beeps. At these bit rates, one beep may dip in the middle. */
  private static final int SILENCE = 20;

  private final FakeLine line = new FakeLine();
  private final List<Double> beepsHeardAt = new ArrayList<>();
  private long micros;
  private int quietTicks = SILENCE;

  private static final class FakeLine implements Speaker {
    private final Deque<Short> waiting = new ArrayDeque<>();
    private int flushes;

    @Override
    public void queue(byte[] samples) {
      ByteBuffer buffer = ByteBuffer.wrap(samples).order(ByteOrder.LITTLE_ENDIAN);
      for (int at = 0; at < samples.length; at += SAMPLE_BYTES) {
        waiting.add(buffer.getShort(at));
      }
    }

    @Override
    public int queued() {
      return waiting.size();
    }

    @Override
    public void flush() {
      waiting.clear();
      flushes++;
    }

    @Override
    public void close() {}

    /** Plays so many samples, and says whether any was loud. */
    boolean play(int samples) {
      boolean loud = false;
      for (int i = 0; i < samples; i++) {
        loud |= Math.abs(waiting.remove()) > LOUD;
      }
      return loud;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"aac.mp4", "offset.ts", "opus.mkv", "pcm.avi", "mp2.mpg"})
  void beepsAreHeardWithTheirFramesBeforeAndAfterSeeking(String kind) {
    try (SoundReader reader = new SoundReader(NumberedVideos.recording("beeps-" + kind))) {
      SoundFeed feed = feed(reader);
      listen(feed, 0, 4, TICK);
      listen(feed, 4.8, 7, TICK);
      listen(feed, 0.5, 1.5, TICK);
    }

    assertHeardWithin(0.05, 1, 3, 5, 1);
    assertThat(line.flushes).as("one for each seek, and none between").isEqualTo(3);
  }

  @Test
  void aPartWithoutSoundIsSilentAndTheNextPartIsOnTime() {
    // The first part lasts 4.8 s.
    Recording recording =
        Recording.open(
            List.of(NumberedVideos.fixture("hevc.mp4"), NumberedVideos.fixture("beeps-aac.mp4")));
    try (SoundReader reader = new SoundReader(recording)) {
      listen(feed(reader), 0, 8, TICK);
    }

    assertHeardWithin(0.02, 5.8, 7.8);
  }

  @Test
  void soundCarriesOnWhereAJoinedFilesClockRestarts(@TempDir Path folder) throws IOException {
    byte[] half = Files.readAllBytes(NumberedVideos.fixture("beeps-offset.ts"));
    Path joined = Files.write(folder.resolve("joined.ts"), half);
    Files.write(joined, half, StandardOpenOption.APPEND);
    try (SoundReader reader = new SoundReader(Recording.open(List.of(joined)))) {
      SoundFeed feed = feed(reader);
      listen(feed, 6, 11, TICK);
      listen(feed, 11.7, 13, TICK);
    }

    assertHeardWithin(0.02, 8, 10, 12);
  }

  @Test
  void aDeviceWhoseClockRunsSlowIsPulledBackIntoStep() {
    try (SoundReader reader = new SoundReader(NumberedVideos.recording("beeps-aac.mp4"))) {
      // Left alone, it would be 0.25 s late by the third beep.
      listen(feed(reader), 0, 7, TICK * 95 / 100);
    }

    assertHeardWithin(0.08, 1, 3, 5);
  }

  private SoundFeed feed(SoundReader reader) {
    return new SoundFeed(reader, line, () -> Optional.of(new Time(micros)));
  }

  /** Runs the picture's clock in steps of 10 ms, in each of which the line plays some samples. */
  private void listen(SoundFeed feed, double from, double to, int samplesPerTick) {
    for (micros = Time.ofSeconds(from).micros(); micros < to * 1e6; micros += 10_000) {
      assertThat(feed.topUp()).isTrue();
      boolean loud = line.play(samplesPerTick);
      if (loud && quietTicks >= SILENCE) {
        beepsHeardAt.add(micros / 1e6);
      }
      quietTicks = loud ? 0 : quietTicks + 1;
    }
  }

  private void assertHeardWithin(double tolerance, double... seconds) {
    assertThat(beepsHeardAt.stream().mapToDouble(Double::doubleValue).toArray())
        .containsExactly(seconds, within(tolerance));
  }
}
