package org.preceptor.app.ui.timeline;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.PhaseLook;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.Sitting;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** The rater's own track. Each edit falls on frames, can be undone, and is saved at once. */
final class TimelineViewModel {
  private final ObjectProperty<History> history;
  private final ObjectProperty<Track> shown = new SimpleObjectProperty<>(Track.EMPTY);
  private final OpenCase openCase;
  private final Playhead playhead;

  TimelineViewModel(Desk desk, Playhead playhead) {
    this.openCase = desk.openCase();
    this.playhead = playhead;
    AuthoredTrack none = new AuthoredTrack(desk.rater().get(), Track.EMPTY);
    history = new SimpleObjectProperty<>(History.startingAt(none));
    openCase
        .sitting()
        .addListener(
            (changed, was, now) ->
                show(History.startingAt(now.map(Sitting::ownTrack).orElse(none))));
  }

  /** The saved track, or what it would become if the boundary being dragged were let go. */
  ObservableValue<Track> track() {
    return shown;
  }

  ObservableValue<Optional<Author.Model>> begunFrom() {
    return history.map(now -> now.current().begunFrom());
  }

  ObservableValue<Boolean> canUndo() {
    return history.map(now -> !now.earlier().isEmpty());
  }

  ObservableValue<Boolean> canRedo() {
    return history.map(now -> !now.later().isEmpty());
  }

  boolean isEditable() {
    return sitting().isPresent();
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
    edit(track -> track.startPhase(phase, now(), end()));
  }

  /** What relabelling and clearing act on: the selection, or else the segment at the playhead. */
  Optional<TimeRange> target() {
    return openCase.selection().get().or(() -> saved().at(now()).map(Segment::range));
  }

  void relabel(TimeRange range, String phase) {
    edit(track -> track.set(range, phase));
  }

  void clear(TimeRange range) {
    edit(track -> track.clear(range));
  }

  void split(Time time) {
    edit(track -> track.split(time));
  }

  void mergeIntoPrevious(Time time) {
    edit(track -> track.mergeIntoPrevious(time));
  }

  void mergeIntoNext(Time time) {
    edit(track -> track.mergeIntoNext(time));
  }

  /** The keyboard's way to drag: the nearest boundary comes to the playhead. */
  void pullBoundary() {
    boundaryNearest(now()).ifPresent(from -> edit(track -> track.moveBoundary(from, now())));
  }

  /** Copies the latest model's phases within a range, or all of them, and records that model. */
  void adopt(Optional<TimeRange> part) {
    Optional<PhaseRun> run = openCase.work().getValue().flatMap(CaseWork::latestPhaseRun);
    Optional<TimeRange> range = part.or(() -> TimeRange.between(Time.ZERO, end()));
    if (run.isEmpty() || range.isEmpty()) {
      return;
    }
    Track adopted = saved().adopt(run.get().track().withEdges(playhead::frameFrom), range.get());
    if (!adopted.equals(saved())) {
      Author rater = history.get().current().author();
      commit(
          history.get().edited(new AuthoredTrack(rater, adopted, Optional.of(run.get().model()))));
    }
  }

  void undo() {
    commit(history.get().undone());
  }

  void redo() {
    commit(history.get().redone());
  }

  Optional<Time> boundaryNearest(Time time) {
    return saved().boundaries().stream()
        .min(Comparator.comparingLong(boundary -> Math.abs(boundary.micros() - time.micros())));
  }

  /** Shows a boundary moved, without saving it, and says how far it got. */
  Time tryMoving(Time from, Time to) {
    Time reached = saved().reach(from, playhead.snap(to));
    shown.set(saved().moveBoundary(from, reached));
    return reached;
  }

  /** Saves the last move that was tried, so that a whole drag is one edit. */
  void keepMove() {
    edit(track -> shown.get());
  }

  private Track saved() {
    return history.get().current().track();
  }

  private Time now() {
    return playhead.position().getValue();
  }

  private Time end() {
    return sitting().map(open -> open.asOpened().duration()).orElse(Time.ZERO);
  }

  private Optional<Sitting> sitting() {
    return openCase.sitting().getValue().filter(open -> playhead.ready().getValue());
  }

  private void edit(UnaryOperator<Track> change) {
    commit(history.get().edited(history.get().current().withTrack(change.apply(saved()))));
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
    history.set(next);
    shown.set(next.current().track());
  }
}
