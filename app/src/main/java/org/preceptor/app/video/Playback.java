package org.preceptor.app.video;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.preceptor.app.video.Transport.Cue;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Plays a recording on a thread of its own, starting paused and muted on the first frame. Every
 * method may be called from any thread and returns at once.
 */
public final class Playback implements AutoCloseable {
  /** Hears from the decoders' threads. */
  public interface Listener {
    /**
     * A frame to show, in BGRA. The picture is reused, so copy its pixels before returning.
     *
     * @param frame its number in the recording
     */
    void show(int frame, Picture picture);

    /** Playing has started, or has stopped by request, at the end, or on a failure. */
    default void playingChanged(boolean playing) {}

    /** A frame could not be read. Playback has paused, and a later seek tries afresh. */
    void failed(RuntimeException cause);

    /** Sound cannot be played, and has been muted. The picture carries on. */
    default void silenced(RuntimeException cause) {}
  }

  /** A pause so long after a seek means that the user is not dragging through the video. */
  private static final Duration SETTLED = Duration.ofMillis(100);

  private final Recording recording;
  private final Listener listener;
  private final Transport transport;
  private volatile boolean looksBehind;

  private Playback(Recording recording, Size bounds, Listener listener) {
    this.recording = recording;
    this.listener = listener;
    transport = new Transport(recording, bounds, System::nanoTime);
  }

  /** Starts the thread. Frames keep their shape, and are shrunk to fit the bounds. */
  public static Playback start(Recording recording, Size bounds, Listener listener) {
    return start(recording, bounds, listener, LineSpeaker::open);
  }

  static Playback start(
      Recording recording, Size bounds, Listener listener, Supplier<Speaker> speakers) {
    Playback playback = new Playback(recording, bounds, listener);
    startThread("playback", playback::run);
    if (recording.hasSound()) {
      startThread("sound", () -> playback.sound(speakers));
    }
    return playback;
  }

  /** Plays from the current frame, or from the start when on the last. */
  public void play() {
    transport.play();
  }

  public void pause() {
    transport.pause();
  }

  /** Goes to the frame showing at a time, and carries on playing if it was. */
  public void seek(Time time) {
    transport.seek(recording.frameAt(time));
  }

  /** Pauses, and moves by a number of frames: back if negative, and no further than the ends. */
  public void step(int frames) {
    transport.step(frames);
  }

  /** From now on, decodes the frames before a paused one in advance, with twice the memory. */
  public void expectSteps() {
    looksBehind = true;
  }

  /** Keeps playing within a range, over and over, or with none plays on to the end. */
  public void setLoop(Optional<TimeRange> range) {
    transport.setLoop(range.orElse(null));
  }

  /** The sound device is opened only while there is something to hear. */
  public void setMuted(boolean muted) {
    transport.setMuted(muted);
  }

  /** Sets the pace, where 1 is real time and a negative one plays backwards. */
  public void setSpeed(double speed) {
    if (speed == 0 || !Double.isFinite(speed)) {
      throw new IllegalArgumentException("Cannot play at a speed of " + speed);
    }
    transport.setSpeed(speed);
  }

  /** Fits frames to new bounds, starting with the current one. */
  public void resize(Size bounds) {
    transport.resize(bounds);
  }

  /** Ends the thread, which closes the file. A frame already under way may still be delivered. */
  @Override
  public void close() {
    transport.close();
  }

  private static void startThread(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  private void sound(Supplier<Speaker> speakers) {
    try (SoundReader reader = new SoundReader(recording)) {
      while (transport.awaitAudible()) {
        try (Speaker speaker = speakers.get()) {
          SoundFeed feed = new SoundFeed(reader, speaker, transport::audible);
          while (feed.topUp()) {
            Thread.sleep(SoundFeed.PAUSE_MILLIS);
          }
        } catch (RuntimeException e) {
          transport.setMuted(true);
          listener.silenced(e);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean mayGoBack(int previous, Cue cue) throws InterruptedException {
    boolean goingBack = cue.frame() < previous && previous - cue.frame() < LookBehind.REACH;
    return goingBack || (!cue.playing() && transport.restsOn(cue, SETTLED));
  }

  private void show(LookAhead frames, int previous, Cue cue) throws InterruptedException {
    int step = cue.frame() - previous;
    boolean distant = looksBehind && !cue.playing() && Math.abs(step) > LookBehind.REACH;
    frames.show(cue.frame(), cue.bounds(), distant, picture -> listener.show(cue.frame(), picture));
    if (cue.playing() && transport.speed() > 0 && (step == 0 || step == 1)) {
      frames.expectPlaying();
      if (step == 0) {
        // The clock starts on returning, and a decoder that has rested is slow to resume.
        frames.awaitNext();
      }
    } else if (Math.abs(step) == 1 && cue.equals(transport.due(cue))) {
      frames.expectStep(step);
    }
    if (looksBehind && mayGoBack(previous, cue)) {
      frames.expectGoingBack();
    }
  }

  private void run() {
    boolean playing = false;
    int previous = 0;
    try (LookAhead frames = new LookAhead(recording)) {
      for (Cue cue = transport.awaitChange(null); cue != null; cue = transport.awaitChange(cue)) {
        if (cue.playing() != playing) {
          playing = cue.playing();
          listener.playingChanged(playing);
        }
        try {
          show(frames, previous, cue);
          previous = cue.frame();
        } catch (RuntimeException e) {
          transport.pause();
          if (playing) {
            playing = false;
            listener.playingChanged(false);
          }
          // Counting the paused cue as shown keeps the failing frame from being tried again.
          cue = new Cue(cue.frame(), cue.bounds(), false, cue.seek());
          listener.failed(e);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
