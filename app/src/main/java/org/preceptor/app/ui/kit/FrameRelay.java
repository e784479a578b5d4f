package org.preceptor.app.ui.kit;

import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Playback;

/**
 * Carries what the decoder says over to the JavaFX thread. When that thread falls behind, it gets
 * only the newest frame, so a busy window drops frames and never queues them.
 */
public final class FrameRelay implements Playback.Listener {
  private final Executor window;
  private final Playback.Listener receiver;
  private @Nullable Picture newest;
  private int newestFrame;
  private boolean deliveryDue;
  private boolean cut;

  public FrameRelay(Executor window, Playback.Listener receiver) {
    this.window = window;
    this.receiver = receiver;
  }

  /** Passes nothing more on, not even what is already on its way. */
  public synchronized void cut() {
    cut = true;
  }

  @Override
  public synchronized void show(int frame, Picture picture) {
    if (newest == null || !newest.size().equals(picture.size())) {
      newest = new Picture(picture.size(), picture.layout());
    }
    System.arraycopy(picture.pixels(), 0, newest.pixels(), 0, picture.pixels().length);
    newestFrame = frame;
    if (!deliveryDue) {
      deliveryDue = true;
      relay(this::deliver);
    }
  }

  @Override
  public void playingChanged(boolean playing) {
    relay(() -> receiver.playingChanged(playing));
  }

  @Override
  public void failed(RuntimeException cause) {
    relay(() -> receiver.failed(cause));
  }

  @Override
  public void silenced(RuntimeException cause) {
    relay(() -> receiver.silenced(cause));
  }

  private void deliver() {
    deliveryDue = false;
    if (newest != null) {
      receiver.show(newestFrame, newest);
    }
  }

  private void relay(Runnable news) {
    window.execute(
        () -> {
          synchronized (this) {
            if (!cut) {
              news.run();
            }
          }
        });
  }
}
