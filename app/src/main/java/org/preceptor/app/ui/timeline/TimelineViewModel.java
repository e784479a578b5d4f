package org.preceptor.app.ui.timeline;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.draw.PhaseLook;
import org.preceptor.app.draw.TimeScale;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.Sitting;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.Track;

/** The rater's own track. Each edit snaps to a frame, can be undone, and is saved at once. */
final class TimelineViewModel {
  private static final double GRIP_PIXELS = 6;

  private final ObjectProperty<History> history =
      new SimpleObjectProperty<>(History.startingAt(Track.EMPTY));
  private final ObjectProperty<Track> shown = new SimpleObjectProperty<>(Track.EMPTY);
  private final OpenCase openCase;
  private final Playhead playhead;
  private @Nullable Time draggedBoundary;

  TimelineViewModel(OpenCase openCase, Playhead playhead) {
    this.openCase = openCase;
    this.playhead = playhead;
    openCase
        .sitting()
        .addListener(
            (changed, was, now) ->
                show(History.startingAt(now.map(Sitting::ownTrack).orElse(Track.EMPTY))));
  }

  /** The saved track, or what it would become if the boundary being dragged were let go. */
  ObservableValue<Track> track() {
    return shown;
  }

  ObservableValue<Boolean> canUndo() {
    return history.map(now -> !now.earlier().isEmpty());
  }

  ObservableValue<Boolean> canRedo() {
    return history.map(now -> !now.later().isEmpty());
  }

  /** The id of the phase whose key has this letter or digit on it. */
  Optional<String> phaseWithKey(String legend) {
    return sitting()
        .map(sitting -> sitting.subject().procedure())
        .flatMap(
            procedure ->
                procedure.phaseIds().stream()
                    .filter(id -> PhaseLook.of(procedure, id).mark().equals(legend))
                    .findFirst());
  }

  void startPhase(String phase) {
    Time start = playhead.position().getValue();
    sitting().ifPresent(open -> edit(t -> t.startPhase(phase, start, open.asOpened().duration())));
  }

  void relabel(Time time, String phase) {
    edit(track -> track.relabel(time, phase));
  }

  void clear(Time time) {
    edit(track -> track.at(time).map(segment -> track.clear(segment.range())).orElse(track));
  }

  void undo() {
    commit(history.get().undone());
  }

  void redo() {
    commit(history.get().redone());
  }

  /** The boundary that a pointer at {@code x} is close enough to take hold of. */
  Optional<Time> boundaryNear(double x, TimeScale scale) {
    return history.get().current().boundaries().stream()
        .filter(boundary -> Math.abs(scale.x(boundary) - x) <= GRIP_PIXELS)
        .min(Comparator.comparingDouble(boundary -> Math.abs(scale.x(boundary) - x)));
  }

  /** Takes hold of a boundary if there is one here, and otherwise moves the playhead. */
  void press(double x, TimeScale scale) {
    draggedBoundary = sitting().flatMap(open -> boundaryNear(x, scale)).orElse(null);
    playhead.seek(draggedBoundary == null ? scale.timeAt(x) : draggedBoundary);
  }

  /** The picture follows, so that the rater sees the frame on which the phase will start. */
  void dragTo(Time time) {
    Time snapped = playhead.snap(time);
    if (draggedBoundary != null) {
      shown.set(history.get().current().moveBoundary(draggedBoundary, snapped));
    }
    playhead.seek(snapped);
  }

  /** A whole drag is one edit. */
  void release() {
    edit(track -> shown.get());
  }

  private Optional<Sitting> sitting() {
    return openCase.sitting().getValue().filter(open -> playhead.ready().getValue());
  }

  private void edit(UnaryOperator<Track> change) {
    commit(history.get().edited(change.apply(history.get().current())));
  }

  private void commit(History next) {
    boolean changed = !next.current().equals(history.get().current());
    sitting()
        .ifPresent(
            open -> {
              show(next);
              if (changed) {
                openCase.save(open, next.current());
              }
            });
  }

  private void show(History next) {
    draggedBoundary = null;
    history.set(next);
    shown.set(next.current());
  }
}
