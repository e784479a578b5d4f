package org.preceptor.app.ui.review.player;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import org.preceptor.app.ui.desk.Desk;
import org.preceptor.app.ui.desk.DraftPhases;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** The ways to move through a case: playing, shuttling, jumping and looping. */
final class TransportViewModel {
  /** While playing, what was passed this recently is skipped, or going back would never get far. */
  private static final Time JUST_PASSED = Time.ofSeconds(0.7);

  private final Desk desk;
  private final PlayerViewModel player;
  private final ObjectProperty<Optional<TimeRange>> selection;

  TransportViewModel(Desk desk, PlayerViewModel player) {
    this.desk = desk;
    this.player = player;
    selection = desk.openCase().selection();
    selection.subscribe((was, now) -> player.loop.set(player.loop.get().flatMap(looped -> now)));
  }

  void playOrPause() {
    if (playing()) {
      player.pause();
    } else {
      player.play(new PlaybackRate(pace().speed(), false));
    }
  }

  /** J and L: plays one way at the natural speed, or faster if it is already going that way. */
  void shuttle(boolean backwards) {
    boolean already = playing() && pace().backwards() == backwards;
    player.play(already ? pace().faster(1) : new PlaybackRate(1, backwards));
  }

  /** K: pauses, and forgets the shuttle's speed. */
  void stop() {
    player.pause();
    player.pace.set(PlaybackRate.NATURAL);
  }

  void changeSpeed(int steps) {
    player.pace.set(pace().faster(steps));
  }

  void skip(int seconds) {
    player.seek(Time.ofSeconds(Math.max(0, now().seconds() + seconds)).min(duration()));
  }

  void goToEnd() {
    player.seek(duration());
  }

  /** To the start of the next phase, or with {@code back} of this or the previous one. */
  void jumpByPhase(boolean back) {
    jump(guide().segments().stream().map(Segment::start), back);
  }

  /** To the next or previous comment, takeover or event, whoever made it. */
  void jumpByComment(boolean back) {
    jump(
        work().stream()
            .flatMap(
                open ->
                    open.subject().procedure().allLanes().stream()
                        .filter(Lane::isRemarkedOn)
                        .flatMap(
                            lane ->
                                open.marks().stream()
                                    .flatMap(by -> by.marks().in(lane.id()).marks().stream())))
            .map(Mark::start),
        back);
  }

  /** Loops the selection. With none, it selects the phase at the playhead or else the case. */
  void toggleLoop() {
    if (player.loop.get().isPresent()) {
      player.loop.set(Optional.empty());
      return;
    }
    selection.set(
        selection
            .get()
            .or(() -> guide().withEdges(player::frameFrom).at(now()).map(Segment::range))
            .or(() -> TimeRange.between(Time.ZERO, duration())));
    player.loop.set(selection.get());
    player.play(playing() ? pace() : new PlaybackRate(pace().speed(), false));
  }

  private void jump(Stream<Time> landmarks, boolean back) {
    Stream<Time> frames = landmarks.map(player::frameFrom);
    Time grace = playing() ? JUST_PASSED : Time.ZERO;
    Optional<Time> target =
        back
            ? frames.filter(time -> time.plus(grace).isBefore(now())).max(Time::compareTo)
            : frames.filter(now()::isBefore).min(Time::compareTo);
    target.ifPresent(player::seek);
  }

  /**
   * The rater's phases where they have marked any, and otherwise the model's or anybody's. A model
   * that follows the rater's marks has them all, and fills the gaps between them.
   */
  private Track guide() {
    if (desk.draftPhases().steering().getValue() == DraftPhases.Steering.ON) {
      return desk.draftPhases().track().getValue();
    }
    return work().stream()
        .flatMap(
            open ->
                Stream.of(
                        open.trackBy(desk.rater().get()).stream(),
                        open.latestPhaseRun().map(PhaseRun::track).stream(),
                        open.tracks().stream().map(AuthoredTrack::track))
                    .flatMap(tracks -> tracks))
        .filter(track -> !track.isEmpty())
        .findFirst()
        .orElse(Track.EMPTY);
  }

  private Optional<CaseWork> work() {
    return desk.openCase().work().getValue();
  }

  private Time duration() {
    return work().map(CaseWork::duration).orElse(Time.ZERO);
  }

  private Time now() {
    return player.position().getValue();
  }

  private PlaybackRate pace() {
    return player.pace.get();
  }

  private boolean playing() {
    return player.playing().getValue();
  }
}
