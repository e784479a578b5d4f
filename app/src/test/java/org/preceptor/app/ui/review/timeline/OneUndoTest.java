package org.preceptor.app.ui.review.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.Bench;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Score;

class OneUndoTest extends OnATimeline {
  private OwnAssessment own;

  @BeforeEach
  void assess() {
    own = new OwnAssessment(bench.desk, Runnable::run);
    bench.open(subject);
  }

  @Test
  void undoTakesBackTheLastThingDoneWhateverItWasAndSaysWhat() {
    seek(3);
    edits.startPhase(THIRD);
    own.edit(work -> work.withScore("Time and motion", Score.of(2)));
    own.narrative().set("G");
    own.narrative().set("Good.");
    own.edit(work -> work.adopting(MODEL, "Steady."));
    bench.store.cases().save(subject.withTrainee("trainee-1"), Bench.RATER);
    bench.desk.openCase().detailsSaved(List.of(subject), List.of(subject.withTrainee("trainee-1")));
    CaseWork edited = bench.stored(subject);

    assertThat(undo("the change to the details of one").subject().trainee()).isEmpty();
    assertThat(undo("your decision on the draft").assessments().get(0).narrative())
        .isEqualTo("Good.");
    assertThat(undo("the change to your narrative").assessments().get(0).narrative()).isEmpty();
    assertThat(undo("the score for Time and motion").assessments().get(0).scores()).isEmpty();
    assertThat(stored()).hasSize(3);
    undo("starting Clipping and cutting at 0:03");
    assertThat(stored()).hasSize(2);

    IntStream.range(0, 5).forEach(step -> history.redo());
    assertThat(bench.stored(subject)).isEqualTo(edited);
  }

  @Test
  void sightOfADraftIsNeverUndoneAndNoStepReachesAnotherCase() {
    own.edit(work -> work.withOverall(Score.of(2)));
    own.edit(Assessment::afterSeeingModelOutput);
    assertThat(undo("the score for Overall").assessments().get(0).sawModelOutput()).isTrue();

    Case other = bench.open(bench.add("two"));
    history.redo();
    assertThat(bench.stored(other).assessments()).isEmpty();
  }

  @Test
  void undoNeverUnsignsButTakesAnAmendmentBack() {
    own.edit(work -> Team.scored(Bench.RATER, 3));
    own.sign();
    history.undo();
    Assessment signed = bench.stored(subject).assessments().get(0);
    assertThat(signed.isSigned()).isTrue();

    own.amend();
    own.edit(work -> work.withOverall(Score.of(1)));
    undo("the score for Overall");
    assertThat(undo("opening the case to amend it").assessments()).containsExactly(signed);
  }

  private CaseWork undo(String step) {
    history.undo();
    assertThat(bench.notices()).endsWith("Undid " + step + ".");
    return bench.stored(subject);
  }
}
