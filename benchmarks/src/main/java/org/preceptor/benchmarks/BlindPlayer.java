package org.preceptor.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Playback;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.timeline.Time;

/** The window's player without the window. Each command returns when its picture is ready. */
final class BlindPlayer implements Playback.Listener, AutoCloseable {
  private static final Size VIEW = new Size(1280, 720);

  private final Semaphore shown = new Semaphore(0);
  private final Playback playback;

  BlindPlayer(Path video) {
    playback = Playback.start(Recording.open(List.of(video)), VIEW, this);
    playback.expectSteps();
    shown.acquireUninterruptibly();
  }

  void seek(Time time) {
    playback.seek(time);
    shown.acquireUninterruptibly();
  }

  void step(int frames) {
    playback.step(frames);
    shown.acquireUninterruptibly();
  }

  @Override
  public void show(int frame, Picture picture) {
    shown.release();
  }

  @Override
  public void playingChanged(boolean playing) {
    // It stays paused.
  }

  @Override
  public void failed(RuntimeException cause) {
    Measurements.fail(cause);
  }

  @Override
  public void silenced(RuntimeException cause) {
    Measurements.fail(cause);
  }

  @Override
  public void close() {
    playback.close();
  }
}
