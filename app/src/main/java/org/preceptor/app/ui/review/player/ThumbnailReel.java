package org.preceptor.app.ui.review.player;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Thumbnails;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Playback;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.timeline.Time;

/** Decodes thumbnails with a second, paused playback, which exists only while they are wanted. */
final class ThumbnailReel implements Thumbnails, Playback.Listener {
  private static final Size ROOM = new Size(448, 252);

  private final ObservableValue<Optional<Recording>> recording;
  private final Executor window;
  private Consumer<Picture> receiver = picture -> {};
  private Optional<PlayingVideo> playing = Optional.empty();
  private int wanted;

  ThumbnailReel(ObservableValue<Optional<Recording>> recording, Executor window) {
    this.recording = recording;
    this.window = window;
    recording.subscribe((was, now) -> rest());
  }

  @Override
  public void fetch(Time time, Consumer<Picture> next) {
    receiver = next;
    playing =
        playing.or(
            () -> recording.getValue().map(video -> PlayingVideo.start(video, ROOM, window, this)));
    playing.ifPresent(
        open -> {
          wanted = open.recording().frameAt(time);
          open.playback().seek(time);
        });
  }

  @Override
  public void rest() {
    playing.ifPresent(PlayingVideo::close);
    playing = Optional.empty();
  }

  @Override
  public void show(int frame, Picture picture) {
    // A new playback may show its first frame before it hears of the seek.
    if (frame != 0 || wanted == 0) {
      receiver.accept(picture);
    }
  }

  @Override
  public void failed(RuntimeException cause) {
    // The player says what is wrong if the rater goes there. Hovering should raise no alarm.
  }
}
