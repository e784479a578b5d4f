package org.preceptor.app.ui.review.player;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.kit.Background;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.video.IndexCache;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Playback;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.video.VideoFile;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/** Plays the open case's video, and keeps the playhead that the other panes follow. */
final class PlayerViewModel implements Playhead {
  /** What there is to watch. */
  enum State {
    NO_CASE,
    NO_VIDEO,
    OPENING,
    /** The first frame shows, and the rest of the file is still being read. */
    INDEXING,
    UNREADABLE,
    SHOWING
  }

  final ObjectProperty<PlaybackRate> pace = new SimpleObjectProperty<>(PlaybackRate.NATURAL);

  /** The range that playing keeps within. Seeking out of it ends the loop. */
  final OptionalProperty<TimeRange> loop = new OptionalProperty<>();

  final BooleanProperty muted = new SimpleBooleanProperty(true);

  /** Silence for a while, which leaves the rater's own choice as it is. */
  final BooleanProperty hushed = new SimpleBooleanProperty();

  private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NO_CASE);
  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);
  private final OptionalProperty<PlayingVideo> video = new OptionalProperty<>();
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final Desk desk;
  private final Background slow;
  private final Bookmark bookmark;
  private Consumer<Picture> screen = picture -> {};
  private Size room = new Size(640, 360);
  private int openings;

  /** False after a seek or step while paused, when a frame still on its way is out of date. */
  private boolean framesMovePlayhead;

  PlayerViewModel(Desk desk) {
    this.desk = desk;
    slow = desk.services().slow();
    bookmark = new Bookmark(desk);
    desk.openCase()
        .subject()
        .map(open -> open.map(subject -> Map.entry(subject.id(), subject.parts())))
        .subscribe((was, now) -> open());
    for (ObservableValue<?> setting : List.of(video, pace, loop, muted, hushed)) {
      setting.subscribe((was, now) -> command(this::configure));
    }
    desk.blindMode().worn().subscribe((was, now) -> open());
    desk.arriving()
        .subscribe(
            (was, now) -> {
              if (desk.openCase().wanted().getValue().isEmpty()) {
                open();
              }
            });
    desk.onClose(this::close);
  }

  ObservableValue<State> state() {
    return state;
  }

  ObservableValue<Optional<Recording>> recording() {
    return video.map(open -> open.map(PlayingVideo::recording));
  }

  /** Never in blind mode, where a voice would give the trainee away. */
  ObservableValue<Boolean> hasSound() {
    return recording()
        .map(
            open -> open.filter(Recording::hasSound).isPresent() && !desk.blindMode().worn().get());
  }

  /** What is amiss with the video although it plays, or an empty string. */
  ObservableValue<String> warning() {
    return state.flatMap(
        now ->
            video.map(
                open ->
                    now == State.INDEXING
                        ? "Reading the video through, once. It can be played as soon as that is"
                            + " done."
                        : open.flatMap(r -> subject().map(s -> r.warning(s.parts()))).orElse("")));
  }

  @Override
  public ObservableValue<Time> position() {
    return position;
  }

  @Override
  public ObservableValue<Boolean> ready() {
    return state.map(now -> now == State.SHOWING || now == State.NO_VIDEO);
  }

  @Override
  public ObservableValue<Boolean> playing() {
    return playing;
  }

  /** Sends frames to {@code receiver}, which must copy what it keeps. */
  void showOn(Consumer<Picture> receiver) {
    screen = receiver;
  }

  void resize(Size size) {
    room = size;
    command(playback -> playback.resize(size));
  }

  void play(PlaybackRate next) {
    pace.set(next);
    playing.set(video.get().isPresent());
    framesMovePlayhead = true;
    command(Playback::play);
  }

  @Override
  public void pause() {
    playing.set(false);
    command(Playback::pause);
  }

  @Override
  public void seek(Time time) {
    framesMovePlayhead = playing.get();
    loop.set(loop.get().filter(range -> range.contains(time)));
    position.set(video.get().map(open -> open.stepped(time, 0)).orElse(time));
    command(playback -> playback.seek(time));
  }

  void step(int frames) {
    pause();
    video.get().ifPresent(open -> seek(open.stepped(position.get(), frames)));
  }

  @Override
  public Time snap(Time time) {
    return video.get().map(open -> open.snap(time)).orElse(time);
  }

  @Override
  public Time frameAfter(Time time) {
    return video.get().map(open -> open.frameAfter(time)).orElse(time);
  }

  /** Opens the video afresh, as after connecting the drive that it is on. */
  void open() {
    close();
    playing.set(false);
    position.set(Time.ZERO);
    pace.set(new PlaybackRate(pace.get().speed(), false));
    bookmark.turnTo(subject().map(Case::id), this::seek);
    List<VideoPart> parts = subject().map(Case::parts).orElse(List.of());
    int opening = openings;
    Size bounds = room;
    if (parts.isEmpty()) {
      state.set(subject().isEmpty() ? State.NO_CASE : State.NO_VIDEO);
      desk.arriving()
          .get()
          .filter(any -> subject().isEmpty())
          .ifPresent(file -> slow.run(() -> preview(opening, file, bounds)));
      return;
    }
    state.set(State.OPENING);
    IndexCache indexes = new IndexCache(desk.project().cache());
    Optional<CaseId> masked = subject().map(Case::id).filter(any -> desk.blindMode().worn().get());
    DoubleConsumer preview =
        read -> {
          if (read == 0 && masked.isEmpty()) {
            preview(opening, parts.get(0).path(), bounds);
          }
        };
    slow.call(
        () ->
            new Recording(parts.stream().map(part -> indexes.open(part.path(), preview)).toList())
                .under(
                    masked
                        .map(desk.project().store().teaching()::redaction)
                        .orElse(Redaction.NONE)),
        recording -> ifStill(opening, () -> start(recording)),
        () -> ifStill(opening, () -> state.set(State.UNREADABLE)));
  }

  /** Runs on the thread that opens the video. */
  private void preview(int opening, Path file, Size bounds) {
    Picture first;
    try {
      first = VideoFile.firstFrame(file, bounds);
    } catch (BadInputException notInItsFirstSeconds) {
      // Reading the whole file will find a frame, or say what is wrong.
      return;
    }
    slow.post(
        () ->
            ifStill(
                opening,
                () -> {
                  screen.accept(first);
                  state.set(State.INDEXING);
                }));
  }

  private void close() {
    openings++;
    bookmark.keep(position.get());
    video.get().ifPresent(PlayingVideo::close);
    video.clear();
  }

  private Optional<Case> subject() {
    return desk.openCase().subject().getValue();
  }

  private void command(Consumer<Playback> order) {
    video.get().map(PlayingVideo::playback).ifPresent(order);
  }

  private void configure(Playback playback) {
    playback.setSpeed(pace.get().signed());
    playback.setLoop(loop.get());
    playback.setMuted(muted.get() || hushed.get() || !hasSound().getValue());
    playback.expectSteps();
  }

  private void ifStill(int opening, Runnable action) {
    if (opening == openings) {
      action.run();
    }
  }

  private void start(Recording recording) {
    Executor window = slow::post;
    video.put(PlayingVideo.start(recording, room, window, new News()));
    seek(position.get());
    if (desk.quickStart().get()) {
      desk.quickStart().set(false);
      play(pace.get());
    }
  }

  private final class News implements Playback.Listener {
    @Override
    public void show(int frame, Picture picture) {
      screen.accept(picture);
      if (framesMovePlayhead) {
        video.get().ifPresent(open -> position.set(open.recording().startOf(frame)));
      }
      state.set(State.SHOWING);
    }

    @Override
    public void playingChanged(boolean now) {
      playing.set(now);
      if (!now) {
        bookmark.keep(position.get());
      }
    }

    @Override
    public void silenced(RuntimeException cause) {
      muted.set(true);
      desk.services().notices().failed(cause);
    }

    @Override
    public void failed(RuntimeException cause) {
      desk.services().notices().failed(cause);
      if (state.get() != State.SHOWING) {
        state.set(State.UNREADABLE);
      }
    }
  }
}
