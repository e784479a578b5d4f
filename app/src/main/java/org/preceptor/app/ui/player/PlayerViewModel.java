package org.preceptor.app.ui.player;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.Notices;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Playback;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.VideoPart;

/** Plays the open case's video, and keeps the playhead that the other panes follow. */
final class PlayerViewModel implements Playhead {
  static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0);

  /** What there is to watch. */
  enum State {
    NO_CASE,
    NO_VIDEO,
    OPENING,
    UNREADABLE,
    SHOWING
  }

  private record Reel(Recording recording, Playback playback, FrameRelay relay) {}

  private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NO_CASE);
  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);
  private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final ObservableValue<Optional<Case>> subject;
  private final Background slow;
  private final Notices notices;
  private Consumer<Picture> screen = picture -> {};
  private Size room = new Size(640, 360);
  private @Nullable Reel reel;
  private int openings;

  /** False after a seek or step while paused, when a frame still on its way is out of date. */
  private boolean framesMovePlayhead;

  PlayerViewModel(ObservableValue<Optional<Case>> subject, Background slow, Notices notices) {
    this.subject = subject;
    this.slow = slow;
    this.notices = notices;
    subject.addListener((changed, was, now) -> open(now));
    speed.addListener((changed, was, now) -> reel().ifPresent(r -> r.playback.setSpeed(now)));
  }

  ObservableValue<State> state() {
    return state;
  }

  ObservableValue<Boolean> playing() {
    return playing;
  }

  ObjectProperty<Double> speed() {
    return speed;
  }

  @Override
  public ObservableValue<Time> position() {
    return position;
  }

  @Override
  public ObservableValue<Boolean> ready() {
    return state.map(now -> now == State.SHOWING || now == State.NO_VIDEO);
  }

  /** Sends frames to {@code receiver}, which must copy what it keeps. */
  void showOn(Consumer<Picture> receiver) {
    screen = receiver;
  }

  void resize(Size size) {
    room = size;
    reel().ifPresent(open -> open.playback.resize(size));
  }

  void playOrPause() {
    if (reel == null) {
      return;
    }
    playing.set(!playing.get());
    if (playing.get()) {
      framesMovePlayhead = true;
      reel.playback.play();
    } else {
      reel.playback.pause();
    }
  }

  @Override
  public void seek(Time time) {
    if (reel == null) {
      position.set(time);
      return;
    }
    framesMovePlayhead = playing.get();
    position.set(reel.recording.startOf(reel.recording.frameAt(time)));
    reel.playback.seek(time);
  }

  void step(int frames) {
    if (reel == null) {
      return;
    }
    playing.set(false);
    reel.playback.pause();
    Recording recording = reel.recording;
    int wanted = recording.frameAt(position.get()) + frames;
    seek(recording.startOf(Math.max(0, Math.min(recording.frameCount() - 1, wanted))));
  }

  void skip(int seconds) {
    seek(Time.ofSeconds(Math.max(0, position.get().seconds() + seconds)));
  }

  void changeSpeed(int notches) {
    int wanted = SPEEDS.indexOf(speed.get()) + notches;
    speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, wanted))));
  }

  @Override
  public Time snap(Time time) {
    if (reel == null) {
      return time;
    }
    int frame = reel.recording.frameAt(time);
    Time start = reel.recording.startOf(frame);
    Time end = reel.recording.endOf(frame);
    return time.micros() - start.micros() <= end.micros() - time.micros() ? start : end;
  }

  /** Opens the video afresh, as after connecting the drive that it is on. */
  void retry() {
    open(subject.getValue());
  }

  void close() {
    openings++;
    reel().ifPresent(open -> open.relay.cut());
    reel().ifPresent(open -> open.playback.close());
    reel = null;
  }

  private Optional<Reel> reel() {
    return Optional.ofNullable(reel);
  }

  private void open(Optional<Case> next) {
    close();
    playing.set(false);
    position.set(Time.ZERO);
    if (next.filter(Case::hasVideo).isEmpty()) {
      state.set(next.isEmpty() ? State.NO_CASE : State.NO_VIDEO);
      return;
    }
    state.set(State.OPENING);
    int opening = openings;
    slow.call(
        () -> Recording.open(next.get().parts().stream().map(VideoPart::path).toList()),
        recording -> ifStill(opening, () -> start(recording)),
        () -> ifStill(opening, () -> state.set(State.UNREADABLE)));
  }

  private void ifStill(int opening, Runnable action) {
    if (opening == openings) {
      action.run();
    }
  }

  private void start(Recording recording) {
    FrameRelay relay = new FrameRelay(slow::post, new News(recording));
    reel = new Reel(recording, Playback.start(recording, room, relay), relay);
    reel.playback.setSpeed(speed.get());
    seek(position.get());
  }

  private final class News implements Playback.Listener {
    private final Recording recording;

    News(Recording recording) {
      this.recording = recording;
    }

    @Override
    public void show(int frame, Picture picture) {
      screen.accept(picture);
      if (framesMovePlayhead) {
        position.set(recording.startOf(frame));
      }
      state.set(State.SHOWING);
    }

    @Override
    public void playingChanged(boolean now) {
      playing.set(now);
    }

    @Override
    public void silenced(RuntimeException cause) {
      notices.failed(cause);
    }

    @Override
    public void failed(RuntimeException cause) {
      notices.failed(cause);
      if (state.get() == State.OPENING) {
        state.set(State.UNREADABLE);
      }
    }
  }
}
