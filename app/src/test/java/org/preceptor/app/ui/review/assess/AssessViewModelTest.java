package org.preceptor.app.ui.review.assess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.review.assess.OwnAssessment.Saving;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Score;

class AssessViewModelTest extends OnABench {
  private final List<Runnable> timers = new ArrayList<>();
  private OwnAssessment own;
  private Questionnaire model;
  private Case subject;

  @BeforeEach
  void openACase() {
    own = new OwnAssessment(bench.desk, timers::add);
    model = new AssessViewModel(bench.desk, own).questionnaire;
    subject = bench.open(bench.add("one"));
  }

  private Assessment stored() {
    return bench.stored(subject).assessmentBy(RATER).orElseThrow();
  }

  @Test
  void openingACaseSavesNothing() {
    bench.open(bench.add("two"));

    assertThat(bench.stored(subject).assessments()).isEmpty();
  }

  @Test
  void savedIsShownOnlyOnceTheStoreHasTheScore() {
    model.goToRow(1);
    model.press("4");
    assertThat(own.saving().getValue()).isEqualTo(Saving.PENDING);

    assertThat(stored().scores()).isEqualTo(Map.of("Time and motion", Score.of(4)));
    assertThat(own.saving().getValue()).isEqualTo(Saving.SAVED);
  }

  @Test
  void aSaveThatTheStoreRefusesIsShownAsNotSaved() {
    own.edit(assessment -> assessment.withScore("Respect for tissue", Score.of(9)));

    assertThat(bench.notices()).singleElement().asString().contains("1 to 5");
    assertThat(own.saving().getValue()).isEqualTo(Saving.FAILED);
  }

  @Test
  void aRunOfTypingIsOneSave() {
    own.narrative().set("G");
    own.narrative().set("Good");

    assertThat(timers).hasSize(1);
    timers.get(0).run();
    assertThat(stored().narrative()).isEqualTo("Good");
  }

  @Test
  void typingStaysWithItsCaseWhenAnotherIsOpened() {
    own.narrative().set("About the first");
    Case other = bench.open(bench.add("two"));
    timers.forEach(Runnable::run);

    assertThat(stored().narrative()).isEqualTo("About the first");
    assertThat(bench.stored(other).assessments()).isEmpty();
    assertThat(own.narrative().get()).isEmpty();
  }

  @Test
  void goingAwayAndStraightBackKeepsWhatWasTyped() {
    Case other = bench.add("two");
    own.narrative().set("Not yet saved");
    bench.desk.openCase().open(other.id());
    bench.desk.openCase().open(subject.id());
    bench.settle();

    assertThat(own.narrative().get()).isEqualTo("Not yet saved");
  }

  @Test
  void aModelsResultArrivingDoesNotDisturbTyping() {
    own.narrative().set("Half a sente");
    bench.desk.openCase().reload(subject.id());
    bench.settle();

    assertThat(own.narrative().get()).isEqualTo("Half a sente");
  }

  @Test
  void theArrowsStartAtAnEndOfTheScaleAndStopAtTheOther() {
    model.nudge(-1);
    model.nudge(1);
    model.goToRow(1);
    model.nudge(1);
    model.nudge(1);

    assertThat(stored().scores())
        .isEqualTo(Map.of("Respect for tissue", Score.of(5), "Time and motion", Score.of(2)));
  }

  @Test
  void onlyDigitsOnTheScaleAndNAreScores() {
    List.of("5", "0", "6", "", "X", "N").forEach(model::press);

    assertThat(stored().scores())
        .isEqualTo(
            Map.of("Respect for tissue", Score.of(5), "Time and motion", Score.NOT_ASSESSABLE));
  }
}
