package org.preceptor.app.ui.review.timeline;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.preceptor.app.draw.timeline.PhaseLook;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.DraftPhases;
import org.preceptor.app.ui.desk.LiveTimeline;
import org.preceptor.app.ui.desk.OpenCase;
import org.preceptor.app.ui.desk.Playhead;
import org.preceptor.app.ui.desk.ReviewSession;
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
  private final ObjectProperty<AuthoredTrack> own;
  private final ObjectProperty<Track> shown = new SimpleObjectProperty<>(Track.EMPTY);
  private final OpenCase openCase;
  private final DraftPhases draft;
  private final Playhead playhead;
  private final ObservableValue<Optional<LiveTimeline>> soFar;

  TimelineViewModel(Desk desk, Playhead playhead) {
    this.openCase = desk.openCase();
    this.draft = desk.draftPhases();
    this.playhead = playhead;
    soFar =
        Bindings.createObjectBinding(
            () ->
                desk.liveTimeline()
                    .get()
                    .filter(live -> !desk.blindMode().worn().get() && awaits(live)),
            desk.liveTimeline(),
            desk.blindMode().worn(),
            openCase.work());
    AuthoredTrack none = new AuthoredTrack(desk.rater().get(), Track.EMPTY);
    own = new SimpleObjectProperty<>(none);
    openCase.sitting().subscribe((was, now) -> show(now.map(ReviewSession::ownTrack).orElse(none)));
  }

  /** The saved track, or what it would become if the boundary being dragged were let go. */
  ObservableValue<Track> track() {
    return shown;
  }

  ObservableValue<Optional<Author.Model>> begunFrom() {
    return own.map(AuthoredTrack::begunFrom);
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
    edit(
        "starting " + name(phase) + " at " + now().clock(),
        track -> track.startPhase(phase, now(), end()));
  }

  /** Says which phase one moment is, and nothing of the time around it. */
  void markMoment(Time time, String phase) {
    TimeRange.between(time, momentAfter(time).min(end())).ifPresent(range -> relabel(range, phase));
  }

  /** The model's phases as they are shown, on frames. */
  Track drafted() {
    return draft.track().getValue().withEdges(playhead::frameFrom);
  }

  /** What a model has made of the open case so far, until it has a finished timeline to show. */
  ObservableValue<Optional<LiveTimeline>> soFar() {
    return soFar;
  }

  /** Whether those have been redone around the rater's marks. */
  boolean isDraftSteered() {
    return draft.steering().getValue() == DraftPhases.Steering.ON;
  }

  /** What relabelling and clearing act on: the selection, or else the segment at the playhead. */
  Optional<TimeRange> target() {
    return openCase.selection().get().or(() -> saved().at(now()).map(Segment::range));
  }

  void relabel(TimeRange range, String phase) {
    edit("marking " + range.clock() + " as " + name(phase), track -> track.set(range, phase));
  }

  void clear(TimeRange range) {
    edit("clearing " + range.clock(), track -> track.clear(range));
  }

  void split(Time time) {
    edit("the split at " + time.clock(), track -> track.split(time));
  }

  void mergeIntoPrevious(Time time) {
    edit("the merge at " + time.clock(), track -> track.mergeIntoPrevious(time));
  }

  void mergeIntoNext(Time time) {
    edit("the merge at " + time.clock(), track -> track.mergeIntoNext(time));
  }

  /** The keyboard's way to drag: the nearest boundary comes to the playhead. */
  void pullBoundary() {
    boundaryNearest(now())
        .ifPresent(from -> edit("moving a boundary", track -> track.moveBoundary(from, now())));
  }

  /** Copies the model's phases as shown, within a range or all of them, and records that model. */
  void adopt(Optional<TimeRange> part) {
    Optional<PhaseRun> run = openCase.work().getValue().flatMap(CaseWork::latestPhaseRun);
    Optional<TimeRange> range = part.or(() -> TimeRange.between(Time.ZERO, end()));
    Track source = drafted();
    if (run.isEmpty() || range.isEmpty() || source.isEmpty()) {
      return;
    }
    if (draft.steering().getValue().spreads()) {
      // The lane may still be a correction behind.
      for (Segment own : saved().segments()) {
        source = source.set(own.range(), own.phase());
      }
    }
    Track adopted = saved().adopt(source, range.get());
    if (!adopted.equals(saved())) {
      commit(
          "adopting the model's phases",
          new AuthoredTrack(own.get().author(), adopted, Optional.of(run.get().model())));
    }
  }

  Optional<Time> boundaryNearest(Time time) {
    return nearest(saved().boundaries().stream(), time);
  }

  /** Of those between two of the model's phases, if moving one would steer the model. */
  Optional<Time> draftBoundaryNearest(Time time) {
    return nearest(drafted().segments().stream().skip(1).map(Segment::start), time)
        .filter(any -> draft.steering().getValue().spreads());
  }

  /** Shows a boundary moved, without saving it, and says how far it got. */
  Time tryMoving(Time from, Time to) {
    Time reached = openCase.admitsEdit() ? saved().reach(from, playhead.snap(to)) : from;
    shown.set(saved().moveBoundary(from, reached));
    return reached;
  }

  /**
   * As {@link #tryMoving}, for a boundary of the model's. The rater marks only the time that it has
   * crossed, and a moment on its other side.
   */
  Time tryMovingDraft(Track drafted, Time from, Time to) {
    Time reached = openCase.admitsEdit() ? drafted.reach(from, playhead.snap(to)) : from;
    Time start =
        playhead.snap(new Time(Math.max(0, reached.micros() - DraftPhases.MOMENT.micros())));
    TimeRange marked = new TimeRange(start.min(from), momentAfter(reached).max(from));
    Track moved = drafted.moveBoundary(from, reached);
    Time earliest = drafted.reach(from, Time.ZERO);
    Time latest = drafted.reach(from, drafted.end());
    shown.set(
        marked
            .within(new TimeRange(earliest, latest))
            .filter(any -> !reached.equals(from))
            .map(range -> saved().adopt(moved, range))
            .orElse(saved()));
    return reached;
  }

  /** Saves the last move that was tried, so that a whole drag is one edit. */
  void keepMove() {
    edit("moving a boundary", track -> shown.get());
  }

  private static Optional<Time> nearest(Stream<Time> boundaries, Time time) {
    return boundaries.min(
        Comparator.comparingLong(boundary -> Math.abs(boundary.micros() - time.micros())));
  }

  private boolean awaits(LiveTimeline live) {
    return openCase
        .work()
        .getValue()
        .filter(
            open ->
                open.subject().id().equals(live.subject().id())
                    && open.subject().procedure().poolsWith(live.subject().procedure())
                    && open.latestPhaseRun().isEmpty())
        .isPresent();
  }

  private Time momentAfter(Time time) {
    return playhead.snap(time.plus(DraftPhases.MOMENT)).max(playhead.frameAfter(time));
  }

  private Track saved() {
    return own.get().track();
  }

  private Time now() {
    return playhead.position().getValue();
  }

  private Time end() {
    return sitting().map(open -> open.asOpened().duration()).orElse(Time.ZERO);
  }

  private Optional<ReviewSession> sitting() {
    return openCase.sitting().getValue().filter(open -> playhead.ready().getValue());
  }

  private String name(String phase) {
    return sitting()
        .map(open -> PhaseLook.of(open.subject().procedure(), phase).name())
        .orElse(phase);
  }

  private void edit(String step, UnaryOperator<Track> change) {
    commit(step, own.get().withTrack(change.apply(saved())));
  }

  private void commit(String step, AuthoredTrack next) {
    if (!next.equals(own.get()) && isEditable() && openCase.admitsEdit()) {
      openCase.history().record(step, own.get(), next, this::save);
      save(next);
    }
  }

  private void save(AuthoredTrack track) {
    show(track);
    openCase.sitting().getValue().ifPresent(open -> openCase.save(open, track));
  }

  private void show(AuthoredTrack track) {
    own.set(track);
    shown.set(track.track());
  }
}
