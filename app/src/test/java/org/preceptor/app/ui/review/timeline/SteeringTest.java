package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.files.Folders;
import org.preceptor.app.ui.desk.DraftPhases;
import org.preceptor.app.ui.desk.DraftPhases.Steering;
import org.preceptor.app.ui.review.timeline.DragViewModel.Handles;
import org.preceptor.app.workflow.models.analyse.SyntheticFindings;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.timeline.Segment;
import org.preceptor.store.domain.timeline.Time;

/** The model says first, second, second, third; the second and last seconds look alike. */
class SteeringTest extends OnATimeline {
  private DraftPhases draft;

  @BeforeEach
  void analyseAnUnmarkedCase() {
    subject = bench.add("unmarked");
    SyntheticFindings.leave(
        bench.desk.project(), subject, List.of(FIRST, SECOND, SECOND, THIRD), List.of(0, 1, 2, 1));
    bench.open(subject);
    draft = bench.desk.draftPhases();
  }

  private List<Segment> shown() {
    bench.settle();
    return draft.track().getValue().segments();
  }

  private static List<Segment> ownOpinion() {
    return List.of(segment(FIRST, 0, 1), segment(SECOND, 1, 3), segment(THIRD, 3, 4));
  }

  private static List<Segment> corrected() {
    return List.of(segment(FIRST, 0, 2), segment(SECOND, 2, 3), segment(FIRST, 3, 4));
  }

  @Test
  void aMarkedMomentSpreadsToWhatLooksLikeItAndUndoTakesThatBack() {
    edits.markMoment(Time.ofSeconds(1), FIRST);

    assertThat(shown()).isEqualTo(corrected());
    assertThat(draft.steering().getValue()).isEqualTo(Steering.ON);
    assertThat(stored()).containsExactly(segment(FIRST, 1, 2));
    assertThat(bench.stored(subject).latestPhaseRun().orElseThrow().track().segments())
        .isEqualTo(ownOpinion());

    history.undo();
    assertThat(shown()).isEqualTo(ownOpinion());
  }

  @Test
  void theLatestOfSeveralQuickEditsWins() {
    edits.markMoment(Time.ofSeconds(1), THIRD);
    edits.markMoment(Time.ofSeconds(1), SECOND);
    edits.markMoment(Time.ofSeconds(1), FIRST);

    assertThat(shown()).isEqualTo(corrected());
  }

  @Test
  void itIsRedoneOnReopeningAndOnlyForTheRaterWhoMarked() {
    edits.markMoment(Time.ofSeconds(1), FIRST);
    bench.open(bench.add("another"));
    assertThat(shown()).isEmpty();

    bench.open(subject);
    assertThat(shown()).isEqualTo(corrected());
    bench.desk.rater().set(new Author.Person("rater-b"));
    assertThat(shown()).isEqualTo(ownOpinion());
  }

  @Test
  void adoptingTakesWhatIsShownAndAgainChangesNothing() {
    edits.markMoment(Time.ofSeconds(1), FIRST);
    bench.settle();
    edits.adopt(Optional.empty());
    bench.settle();
    edits.adopt(Optional.empty());

    assertThat(stored()).isEqualTo(corrected());
    assertThat(storedTrack().begunFrom()).contains(SyntheticFindings.MODEL);
  }

  @Test
  void adoptingBeforeTheLaneHasCaughtUpKeepsTheCorrection() {
    edits.markMoment(Time.ofSeconds(1), FIRST);
    edits.adopt(Optional.empty());

    assertThat(stored()).startsWith(segment(FIRST, 0, 2));
  }

  @Test
  void draggingTheModelsBoundaryMarksOnlyTheTimeCrossedAndAMomentBeyond() {
    drag.takeHold(Handles.DRAFT, drag.boundaryNear(Handles.DRAFT, 298).orElseThrow());
    drag.moveTo(240);
    drag.release();

    assertThat(stored()).containsExactly(segment(SECOND, 1.4, 2.4), segment(THIRD, 2.4, 3.4));
    assertThat(shown()).endsWith(segment(SECOND, 1, 2.4), segment(THIRD, 2.4, 4));
  }

  @Test
  void aBoundaryThatIsLetGoWhereItWasMarksNothing() {
    drag.takeHold(Handles.DRAFT, Time.ofSeconds(3));
    drag.moveTo(240);
    drag.moveTo(300);
    drag.release();

    assertThat(stored()).isEmpty();
  }

  @Test
  void labellingByKeysLeavesTheModelItsOwnOpinionUntilAsked() {
    seek(1);
    edits.startPhase(FIRST);
    assertThat(shown()).isEqualTo(ownOpinion());
    assertThat(draft.steering().getValue()).isEqualTo(Steering.OFF);

    draft.switchSteering();
    assertThat(shown()).containsExactly(segment(FIRST, 0, 4));
  }

  @Test
  void withNoCacheTheLaneStaysAsStoredAndHasNoHandles() {
    bench.open(bench.add("another"));
    Folders.discard(bench.desk.project().derived());
    bench.open(subject);
    edits.markMoment(Time.ofSeconds(1), FIRST);

    assertThat(shown()).isEqualTo(ownOpinion());
    assertThat(drag.boundaryNear(Handles.DRAFT, 300)).isEmpty();
  }

  @Test
  void aModelWithNoConfidenceIsNotCalledSure() {
    DoubtViewModel doubts = new DoubtViewModel(bench.desk.openCase(), edits, view, playhead);
    doubts.next();

    assertThat(doubts.reason().getValue())
        .isEqualTo("No disagreement. The model gives no confidence.");
  }

  @Test
  void theLanesOfMarksAreThoseThatHaveAny() {
    assertThat(MarkGroup.of(bench.stored(subject)))
        .map(group -> group.lane() + " " + group.labels().stream().map(LaneLabel::label).toList())
        .containsExactly("Instruments [Grasper, Hook]", "Actions [Dissect]");
  }
}
