package org.preceptor.app.video;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.Time;

/**
 * What the user wants to see. Commands only overwrite this state and never queue, so however many
 * seeks arrive while one frame is decoded, the latest wins.
 */
final class Transport {
  private static final double NANOS_PER_MICRO = 1000;

  /**
   * What the decoder thread should be showing. A new {@code seek} asks again for the same frame.
   */
  record Cue(int frame, Size bounds, boolean playing, long seek) {}

  private final Recording recording;
  private final LongSupplier nanoClock;
  private Size bounds;
  private int frame;
  private long seeks;
  private double speed = 1;
  private boolean playing;
  private boolean closed;

  /**
   * Whether the clock runs. It waits for the frame sought, or a slow seek would skip that frame.
   */
  private boolean rolling;

  private long anchorMicros;
  private long anchorNanos;

  Transport(Recording recording, Size bounds, LongSupplier nanoClock) {
    this.recording = recording;
    this.bounds = bounds;
    this.nanoClock = nanoClock;
  }

  synchronized void play() {
    if (!playing) {
      seek(frame == recording.frameCount() - 1 ? 0 : frame);
      playing = true;
    }
  }

  synchronized void pause() {
    playing = false;
    rolling = false;
    notifyAll();
  }

  synchronized void seek(long target) {
    frame = (int) Math.max(0, Math.min(recording.frameCount() - 1, target));
    seeks++;
    rolling = false;
    notifyAll();
  }

  synchronized void step(int frames) {
    pause();
    seek((long) frame + frames);
  }

  synchronized void setSpeed(double speed) {
    anchorMicros = position();
    anchorNanos = nanoClock.getAsLong();
    this.speed = speed;
    notifyAll();
  }

  synchronized void resize(Size bounds) {
    this.bounds = bounds;
    notifyAll();
  }

  synchronized void close() {
    closed = true;
    notifyAll();
  }

  /** Waits until something other than {@code shown} is due, or returns null once closed. */
  synchronized @Nullable Cue awaitChange(@Nullable Cue shown) throws InterruptedException {
    while (!closed) {
      Cue due = due(shown);
      if (!due.equals(shown)) {
        return due;
      }
      if (playing) {
        double micros = (recording.endOf(frame).micros() - position()) / speed;
        NANOSECONDS.timedWait(this, (long) Math.ceil(micros * NANOS_PER_MICRO));
      } else {
        wait();
      }
    }
    return null;
  }

  /** What should be showing now. A decoder that falls behind drops frames and keeps time. */
  synchronized Cue due(@Nullable Cue shown) {
    if (playing && !rolling && shown != null && shown.seek() == seeks) {
      rolling = true;
      anchorMicros = recording.startOf(frame).micros();
      anchorNanos = nanoClock.getAsLong();
    }
    if (rolling) {
      long position = position();
      frame = recording.frameAt(new Time(position));
      if (position >= recording.duration().micros()) {
        pause();
      }
    }
    return new Cue(frame, bounds, playing, seeks);
  }

  private long position() {
    return anchorMicros + (long) ((nanoClock.getAsLong() - anchorNanos) * speed / NANOS_PER_MICRO);
  }
}
