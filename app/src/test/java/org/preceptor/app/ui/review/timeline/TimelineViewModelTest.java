package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.LiveTimeline;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class TimelineViewModelTest extends OnATimeline {
  @Test
  void aPhaseRunsFromThePlayheadToTheEndAndIsSavedAtOnce() {
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void relabellingAndClearingActOnTheSelectionOrElseTheWholeSegment() {
    edits.relabel(edits.target().orElseThrow(), THIRD);
    seek(1);
    view.markIn();
    seek(2.96);
    view.markOut();
    edits.clear(edits.target().orElseThrow());

    assertThat(stored()).containsExactly(segment(FIRST, 0, 1), segment(THIRD, 3, 4));
  }

  @Test
  void noKeyOrDragChangesTheSignedPhases() {
    bench.desk.openCase().signed().set(true);
    edits.startPhase(THIRD);
    edits.tryMoving(Time.ofSeconds(2), Time.ofSeconds(3));
    edits.keepMove();

    assertThat(edits.track().getValue().segments())
        .isEqualTo(stored())
        .containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));
  }

  @Test
  void theNearestBoundaryCanBeBroughtToThePlayhead() {
    seek(2.4);
    edits.pullBoundary();

    assertThat(stored()).containsExactly(segment(FIRST, 0, 2.4), segment(SECOND, 2.4, 4));
  }

  @Test
  void adoptedPhasesFallOnFramesAndAreRecordedAsBegunFromTheModel() {
    analyse();
    edits.adopt(Optional.of(TimeRange.ofSeconds(0, 1.6)));
    edits.split(Time.ofSeconds(3));

    assertThat(stored())
        .startsWith(segment(FIRST, 0, 1.04), segment(THIRD, 1.04, 1.6), segment(FIRST, 1.6, 2));
    assertThat(storedTrack().begunFrom()).contains(MODEL);

    history.undo();
    history.undo();
    assertThat(storedTrack().begunFrom()).isEmpty();
  }

  @Test
  void theOriginOfATrackOutlivesReopeningTheCase() {
    analyse();
    edits.adopt(Optional.empty());
    bench.open(subject);
    edits.mergeIntoPrevious(Time.ofSeconds(2));

    assertThat(stored()).containsExactly(segment(FIRST, 0, 3), segment(SECOND, 3, 4));
    assertThat(storedTrack().begunFrom()).contains(MODEL);
  }

  @Test
  void doubtsAreVisitedWorstFirstAndEachIsSelectedAndExplained() {
    analyse();
    DoubtViewModel doubts = new DoubtViewModel(bench.desk.openCase(), edits, view, playhead);
    List<Double> visited = new ArrayList<>();
    for (int press = 0; press < 4; press++) {
      doubts.next();
      visited.add(playhead.position.get().seconds());
    }

    // The rater disagrees for 1 s from 2 s and for 0.99 s from 1.01 s; then the model is 60% sure.
    assertThat(visited).containsExactly(2.0, 1.04, 3.0, 2.0);
    assertThat(view.selection.get()).contains(TimeRange.ofSeconds(2, 3));
    assertThat(doubts.reason().getValue()).startsWith("1 of 3: model says Clipping");
  }

  @Test
  void aTimelineThatIsFillingInIsShownOnItsOwnCaseUntilItIsFinishedAndCannotBeAdopted() {
    Track beginning = Track.EMPTY.set(TimeRange.ofSeconds(0, 1), THIRD);
    bench.desk.liveTimeline().set(Optional.of(new LiveTimeline(bench.add("two"), "m", beginning)));
    assertThat(edits.soFar().getValue()).isEmpty();

    bench.desk.liveTimeline().set(Optional.of(new LiveTimeline(subject, "m", beginning)));
    edits.adopt(Optional.empty());
    assertThat(edits.soFar().getValue().map(LiveTimeline::track)).contains(beginning);
    assertThat(stored()).containsExactly(segment(FIRST, 0, 2), segment(SECOND, 2, 4));

    analyse();
    assertThat(edits.soFar().getValue()).isEmpty();
  }

  @Test
  void blindModeHidesATimelineThatIsFillingIn() {
    bench.desk.liveTimeline().set(Optional.of(new LiveTimeline(subject, "m", Track.EMPTY)));
    assertThat(edits.soFar().getValue()).isPresent();

    bench.store.assignments().setBlind(true);
    bench.open(subject);

    assertThat(edits.soFar().getValue()).isEmpty();
  }

  @Test
  void nothingIsMarkedUntilFrameTimesAreKnown() {
    playhead.ready.set(false);
    edits.clear(TimeRange.ofSeconds(0, 4));

    assertThat(stored()).hasSize(2);
  }

  @Test
  void undoNeverReachesIntoAnotherCase() {
    Case other = bench.open(bench.add("two"));
    history.undo();

    assertThat(bench.stored(other).tracks()).isEmpty();
    assertThat(stored()).hasSize(2);
  }

  @Test
  void anotherRaterStartsFromAnEmptyTrack() {
    bench.desk.rater().set(new Author.Person("rater-b"));
    bench.settle();

    assertThat(edits.track().getValue()).isEqualTo(Track.EMPTY);
    assertThat(stored()).hasSize(2);
  }
}
