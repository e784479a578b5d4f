package org.preceptor.app.ui.teach.stage;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.ui.kit.OptionalProperty;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Size;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;

/**
 * Plays a {@link ProjectorSource}. Its videos' frames are asked for together and shown together,
 * once all have come, so two sides cannot drift apart however slow one is to decode. It stops
 * exactly where the course says, and never decodes past that.
 */
public final class Projector {
  /** Where frames are shown. */
  public interface Screen {
    /** The picture is reused, so copy it. */
    void show(int video, Picture picture);
  }

  private static final List<Double> SPEEDS = List.of(1.0, 2.0, 4.0, 0.25, 0.5);
  private static final double NANOS_PER_MICRO = 1000;
  private static final Size USUAL_ROOM = new Size(640, 360);

  private final OptionalProperty<ProjectorSource> source = new OptionalProperty<>();
  private final ObjectProperty<Time> position = new SimpleObjectProperty<>(Time.ZERO);
  private final OptionalProperty<Time> shown = new OptionalProperty<>();
  private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final BooleanProperty looping = new SimpleBooleanProperty();
  private final Map<Screen, Size> screens = new LinkedHashMap<>();
  private final Map<Integer, ProjectedVideo> videos = new TreeMap<>();
  private final Executor window;
  private final Consumer<RuntimeException> onFailure;
  private Consumer<Time> onStop = time -> {};
  private Optional<Picture> still = Optional.empty();
  private Time asked = Time.ZERO;
  private OptionalLong lastTick = OptionalLong.empty();

  /** The clock waits for the frame that was sought, or a slow seek would skip that frame. */
  private boolean seeking;

  public Projector(Executor window, Consumer<RuntimeException> onFailure) {
    this.window = window;
    this.onFailure = onFailure;
  }

  public ObservableValue<Optional<ProjectorSource>> source() {
    return source;
  }

  /** Where the clock is. */
  public ObservableValue<Time> position() {
    return position;
  }

  /**
   * The time of the frames on show, which trails the position. It is empty until the first come.
   */
  public ObservableValue<Optional<Time>> shown() {
    return shown;
  }

  public ObservableValue<Boolean> playing() {
    return playing;
  }

  public ObservableValue<Double> speed() {
    return speed;
  }

  /** Whether playing goes on from the start when it reaches the end. It still pauses at stops. */
  public BooleanProperty looping() {
    return looping;
  }

  public void nextSpeed() {
    speed.set(SPEEDS.get((SPEEDS.indexOf(speed.get()) + 1) % SPEEDS.size()));
  }

  /** Tells {@code listener} whenever playing reaches one of the course's stops, or its end. */
  public void onStop(Consumer<Time> listener) {
    onStop = listener;
  }

  public boolean isAtEnd() {
    return source.get().stream().allMatch(each -> each.last().equals(position.get()));
  }

  /** Changes the course. With the same videos as before, it stays where it is and carries on. */
  public void load(ProjectorSource next) {
    boolean sameVideos = source.get().filter(old -> old.videos().equals(next.videos())).isPresent();
    if (!sameVideos) {
      unload();
      for (int index = 0; index < next.videos().size(); index++) {
        int place = index;
        next.videos()
            .get(index)
            .ifPresent(
                video ->
                    videos.put(
                        place,
                        new ProjectedVideo(
                            video, room(), window, this::showIfAllHaveCome, this::fail)));
      }
    }
    source.put(next);
    seek(sameVideos ? position.get() : next.start());
  }

  /** Shows one picture, in the place of any course. */
  public void showStill(Picture picture) {
    unload();
    still = Optional.of(picture);
    screens.keySet().forEach(screen -> screen.show(0, picture));
    shown.put(Time.ZERO);
  }

  /** Frees the decoders. */
  public void unload() {
    pause();
    still = Optional.empty();
    videos.values().forEach(ProjectedVideo::close);
    videos.clear();
    shown.clear();
    source.clear();
  }

  /** Plays on, or from the start when at the end. */
  public void play() {
    source
        .get()
        .ifPresent(
            each -> {
              if (isAtEnd()) {
                seek(each.start());
              }
              lastTick = OptionalLong.empty();
              playing.set(true);
            });
  }

  public void pause() {
    playing.set(false);
  }

  public void playOrPause() {
    if (playing.get()) {
      pause();
    } else {
      play();
    }
  }

  public void seek(Time time) {
    source
        .get()
        .ifPresent(
            each -> {
              seeking = true;
              moveTo(each.playedFrom(time));
            });
  }

  /** Pauses, and moves a frame on or back. Several videos move by a frame of the first. */
  public void step(boolean back) {
    pause();
    source
        .get()
        .ifPresent(
            each ->
                each.videos().stream()
                    .flatMap(Optional::stream)
                    .findFirst()
                    .ifPresent(
                        video -> {
                          Time now = position.get();
                          Time length = video.rangeOf(0).length();
                          TimeRange frame =
                              each.videos().size() == 1
                                  ? video.rangeOf(video.frameAt(now))
                                  : new TimeRange(now, now.plus(length));
                          Time before =
                              frame
                                  .start()
                                  .minus(
                                      (each.videos().size() == 1 ? new Time(1) : length)
                                          .min(frame.start()));
                          seek(back ? each.playedUpTo(before) : frame.end());
                        }));
  }

  /** Moves the clock on. It is called for each of the window's frames while playing. */
  public void tick(long nanos) {
    long elapsed = nanos - lastTick.orElse(nanos);
    lastTick = OptionalLong.of(nanos);
    if (!playing.get() || seeking || source.get().isEmpty()) {
      return;
    }
    ProjectorSource each = source.get().get();
    Time due =
        each.playedFrom(
            position.get().plus(new Time(Math.round(elapsed * speed.get() / NANOS_PER_MICRO))));
    if (due.isBefore(each.stopAfter(position.get()))) {
      moveTo(due);
    } else if (looping.get() && each.stops().stream().noneMatch(position.get()::isBefore)) {
      seek(each.start());
    } else {
      skipToStop();
    }
  }

  /** Goes at once to where playing would next pause. */
  public void skipToStop() {
    source
        .get()
        .ifPresent(
            each -> {
              pause();
              seek(each.stopAfter(position.get()));
              onStop.accept(position.get());
            });
  }

  /** Shows frames on a screen that has so much room for each. They are decoded for the largest. */
  public void showOn(Screen screen, Size size) {
    Size before = screens.put(screen, size);
    if (!size.equals(before)) {
      videos.values().forEach(projected -> projected.resize(room()));
    }
    if (before == null) {
      still.ifPresent(picture -> screen.show(0, picture));
    }
    if (before == null && !videos.isEmpty()) {
      videos.values().forEach(ProjectedVideo::forget);
      fetch();
    }
  }

  public void leave(Screen screen) {
    screens.remove(screen);
  }

  private Size room() {
    return screens.values().stream().max(Comparator.comparingInt(Size::width)).orElse(USUAL_ROOM);
  }

  private void moveTo(Time time) {
    position.set(time);
    if (videos.values().stream().noneMatch(ProjectedVideo::isWaiting)) {
      fetch();
    }
  }

  private void fetch() {
    asked = position.get();
    List<Time> moments = source.get().orElseThrow().moments().apply(asked);
    videos.forEach((index, projected) -> projected.fetch(moments.get(index)));
    showIfAllHaveCome();
  }

  private void showIfAllHaveCome() {
    if (videos.values().stream().anyMatch(ProjectedVideo::isWaiting)) {
      return;
    }
    videos.forEach(
        (index, projected) ->
            projected
                .take()
                .ifPresent(
                    picture -> screens.keySet().forEach(screen -> screen.show(index, picture))));
    boolean caughtUp = asked.equals(position.get());
    seeking &= !caughtUp;
    shown.put(asked);
    if (!caughtUp) {
      fetch();
    }
  }

  private void fail(RuntimeException cause) {
    pause();
    seeking = false;
    onFailure.accept(cause);
  }
}
