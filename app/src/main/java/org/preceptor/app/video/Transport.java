package org.preceptor.app.video;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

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
  private boolean muted = true;
  private @Nullable TimeRange loop;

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
      int first = firstFrame();
      int last = lastFrame();
      boolean finished = speed > 0 ? frame == last : frame == first && loop != null;
      seek(finished || frame < first || frame > last ? (speed > 0 ? first : last) : frame);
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

  synchronized double speed() {
    return speed;
  }

  synchronized void setLoop(@Nullable TimeRange range) {
    loop = range;
    notifyAll();
  }

  synchronized void setMuted(boolean muted) {
    this.muted = muted;
    notifyAll();
  }

  /** The moment whose sound should be heard now. There is sound only at the natural speed. */
  synchronized Optional<Time> audible() {
    return rolling && speed == 1 && !muted && !closed
        ? Optional.of(new Time(position()))
        : Optional.empty();
  }

  /** Waits until there is something to hear, or returns false once closed. */
  synchronized boolean awaitAudible() throws InterruptedException {
    while (!closed && audible().isEmpty()) {
      wait();
    }
    return !closed;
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
        long change =
            speed > 0 ? recording.endOf(frame).micros() : recording.startOf(frame).micros() - 1;
        double micros = (change - position()) / speed;
        NANOSECONDS.timedWait(this, (long) Math.ceil(micros * NANOS_PER_MICRO));
      } else {
        wait();
      }
    }
    return null;
  }

  /** Waits a little, and says whether {@code shown} is still what is due. */
  synchronized boolean restsOn(Cue shown, Duration wait) throws InterruptedException {
    long end = System.nanoTime() + wait.toNanos();
    while (!closed && due(shown).equals(shown)) {
      long left = end - System.nanoTime();
      if (left <= 0) {
        return true;
      }
      NANOSECONDS.timedWait(this, left);
    }
    return false;
  }

  /** What should be showing now. A decoder that falls behind drops frames and keeps time. */
  synchronized Cue due(@Nullable Cue shown) {
    if (playing && !rolling && shown != null && shown.seek() == seeks) {
      rolling = true;
      anchorMicros =
          speed > 0 ? recording.startOf(frame).micros() : recording.endOf(frame).micros() - 1;
      anchorNanos = nanoClock.getAsLong();
      notifyAll();
    }
    if (rolling) {
      roll(position());
    }
    return new Cue(frame, bounds, playing, seeks);
  }

  private void roll(long position) {
    frame = recording.frameAt(new Time(Math.max(0, position)));
    boolean offTheEnd = position < 0 || position >= recording.duration().micros();
    if (loop != null && (offTheEnd || frame < firstFrame() || frame > lastFrame())) {
      seek(speed > 0 ? firstFrame() : lastFrame());
    } else if (offTheEnd) {
      pause();
    }
  }

  private int firstFrame() {
    return loop == null ? 0 : recording.frameAt(loop.start());
  }

  private int lastFrame() {
    return recording.frameAt(
        new Time((loop == null ? recording.duration() : loop.end()).micros() - 1));
  }

  private long position() {
    return anchorMicros + (long) ((nanoClock.getAsLong() - anchorNanos) * speed / NANOS_PER_MICRO);
  }
}
