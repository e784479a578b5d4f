package org.preceptor.app.video;

import static org.preceptor.app.video.Speaker.SAMPLES_PER_SECOND;

import java.util.Optional;
import java.util.function.Supplier;
import org.preceptor.store.domain.timeline.Time;

/**
 * Keeps a speaker supplied, a little ahead of the picture's clock. That clock is the master, so a
 * missing or stalled sound device never holds the picture up.
 */
final class SoundFeed {
  /** How long to leave between calls of {@link #topUp}. */
  static final long PAUSE_MILLIS = 10;

  private static final int CHUNK = SAMPLES_PER_SECOND / 50;
  private static final int CHUNKS_AHEAD = 10;

  /** 60 ms: more than a device's own jitter, and less than a viewer notices. */
  private static final int MOST_DRIFT = 3 * CHUNK;

  private final byte[] chunk = new byte[CHUNK * Speaker.SAMPLE_BYTES];
  private final SoundReader reader;
  private final Speaker speaker;
  private final Supplier<Optional<Time>> clock;
  private long next = -SAMPLES_PER_SECOND;

  SoundFeed(SoundReader reader, Speaker speaker, Supplier<Optional<Time>> clock) {
    this.reader = reader;
    this.speaker = speaker;
    this.clock = clock;
  }

  /** Queues what is due, or returns false because the clock has stopped. */
  boolean topUp() {
    Optional<Long> due = due();
    if (due.isPresent() && Math.abs(next - speaker.queued() - due.get()) > MOST_DRIFT) {
      speaker.flush();
      // Finding the place in the file takes time, so the clock is read again afterwards.
      reader.read(due.get(), new byte[Speaker.SAMPLE_BYTES]);
      due = due();
      next = due.orElse(next);
    }
    if (due.isEmpty()) {
      return false;
    }
    for (int ahead = speaker.queued() / CHUNK; ahead < CHUNKS_AHEAD; ahead++) {
      reader.read(next, chunk);
      speaker.queue(chunk);
      next += CHUNK;
    }
    return true;
  }

  private Optional<Long> due() {
    return clock.get().map(time -> SoundReader.sampleAt(time.micros()));
  }
}
