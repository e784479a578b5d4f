package org.preceptor.app.ui.review.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.SteadyFrames;
import org.preceptor.app.ui.review.assess.GridRow;
import org.preceptor.app.ui.review.assess.OwnAssessment;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CheckRating;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.SafetyCheck;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

class SafetyViewModelTest extends OnABench {
  private static final SafetyCheck CHECK = Team.PROCEDURE.checks().get(0);

  private final SteadyFrames playhead = new SteadyFrames();
  private OwnAssessment own;
  private SafetyViewModel model;
  private Case subject;

  @BeforeEach
  void openACase() {
    own = new OwnAssessment(bench.desk, Runnable::run);
    model = new SafetyViewModel(bench.desk.openCase(), own, playhead);
    subject = bench.open(Team.add(bench.desk.project(), 1, 1).get(0));
  }

  @Test
  void itGoesToTheCheckOrSaysThatItCannotTell() {
    playhead.seek(Time.ofSeconds(1));
    model.goToMoment();
    assertThat(model.place().getValue()).startsWith("No phases tell");
    assertThat(playhead.position().getValue()).isEqualTo(Time.ofSeconds(1));

    Track clipping = Track.EMPTY.set(TimeRange.ofSeconds(5, 9), CHECK.precedes());
    bench.store.work().save(subject.id(), new AuthoredTrack(RATER, clipping));
    bench.open(subject);
    model.goToMoment();
    assertThat(playhead.position().getValue()).isEqualTo(Time.ofSeconds(3));
  }

  @Test
  void eachViewHasOneStillWhichCanBeReplacedRemovedAndBroughtBack() {
    pickAt(1);
    pickAt(2);
    pickAt(3);
    assertStills(1, 2);

    playhead.seek(Time.ZERO);
    model.pick(model.views().getValue().get(0));
    model.remove(model.views().getValue().get(1));
    assertThat(model.nextView().getValue()).map(SafetyViewModel.View::name).contains("Back");
    own.history().undo();
    assertStills(0, 2);
  }

  @Test
  void fourDigitsRateItAndBailingOutIsShownAsSafe() {
    assertThat(Stream.of("2", "7", "0", "1", "3").map(model.questionnaire::press))
        .containsExactly(false, false, false, false, true);

    CheckRating rating =
        bench.stored(subject).assessmentBy(RATER).orElseThrow().debrief().rating(CHECK.id());
    assertThat(CHECK.criterionNames()).map(rating.points()::get).containsExactly(2, 0, 1);
    assertThat(rating.outcome()).contains(CheckRating.Outcome.BAILED_OUT);
    assertThat(model.questionnaire.marked().flatMap(GridRow::answer).orElseThrow().safe()).isTrue();
  }

  @Test
  void aSignedCheckCannotBeChanged() {
    own.edit(blank -> Team.scored(RATER, 3));
    own.sign();
    pickAt(1);
    model.questionnaire.press("2");

    assertThat(bench.stored(subject).marksBy(RATER).isEmpty()).isTrue();
    assertThat(bench.stored(subject).assessmentBy(RATER).orElseThrow().debrief().checks())
        .isEmpty();
  }

  private void pickAt(double seconds) {
    playhead.seek(Time.ofSeconds(seconds));
    model.pickNext();
  }

  private void assertStills(double front, double back) {
    assertThat(bench.stored(subject).marksBy(RATER).marks())
        .containsExactly(
            Mark.at(CHECK.still("Front"), Time.ofSeconds(front)),
            Mark.at(CHECK.still("Back"), Time.ofSeconds(back)));
  }
}
