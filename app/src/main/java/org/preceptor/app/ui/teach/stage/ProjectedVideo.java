package org.preceptor.app.ui.teach.stage;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.preceptor.app.ui.kit.FrameRelay;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Playback;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.timeline.Time;

/**
 * One video of a {@link Projector}: a playback that stays paused, and fetches the frames asked of
 * it.
 */
final class ProjectedVideo implements Playback.Listener {
  private static final int NO_FRAME = -1;

  private final Recording video;
  private final FrameRelay relay;
  private final Playback playback;
  private final Runnable onArrival;
  private final Consumer<RuntimeException> onFailure;
  private Optional<Picture> arrived = Optional.empty();
  private int wanted = NO_FRAME;
  private boolean waiting;

  ProjectedVideo(
      Recording video,
      Size room,
      Executor window,
      Runnable onArrival,
      Consumer<RuntimeException> onFailure) {
    this.video = video;
    this.onArrival = onArrival;
    this.onFailure = onFailure;
    relay = new FrameRelay(window, this);
    playback = Playback.start(video, room, relay);
  }

  /** Asks for the frame at a moment, unless that is the one that it last gave. */
  void fetch(Time moment) {
    int frame = video.frameAt(moment);
    if (frame != wanted) {
      wanted = frame;
      waiting = true;
      playback.seek(moment);
    }
  }

  /** Makes the next {@link #fetch} give a picture even if its frame is the same. */
  void forget() {
    wanted = NO_FRAME;
  }

  boolean isWaiting() {
    return waiting;
  }

  /** The picture that has come since this was last asked. It lasts until the next fetch. */
  Optional<Picture> take() {
    Optional<Picture> picture = arrived;
    arrived = Optional.empty();
    return picture;
  }

  void resize(Size room) {
    playback.resize(room);
  }

  void close() {
    relay.cut();
    playback.close();
  }

  @Override
  public void show(int frame, Picture picture) {
    if (frame == wanted) {
      arrived = Optional.of(picture);
      waiting = false;
      onArrival.run();
    }
  }

  @Override
  public void failed(RuntimeException cause) {
    waiting = false;
    forget();
    onFailure.accept(cause);
  }
}
