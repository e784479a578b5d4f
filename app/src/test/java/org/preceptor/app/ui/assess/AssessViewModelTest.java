package org.preceptor.app.ui.assess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.assess.AssessViewModel.Saving;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.Track;

class AssessViewModelTest extends OnABench {
  private final List<Runnable> timers = new ArrayList<>();
  private AssessViewModel model;
  private Case subject;

  @BeforeEach
  void openACase() {
    model = new AssessViewModel(bench.desk.openCase(), timers::add);
    bench.desk.onFlush(model::flush);
    subject = bench.open(bench.add("one"));
  }

  private Assessment stored() {
    return bench.stored(subject).assessmentBy(RATER).orElseThrow();
  }

  private void scoreEverything() {
    for (int row = 0; row < 8; row++) {
      model.score(row, row == 4 ? Score.NOT_ASSESSABLE : Score.of(3));
    }
  }

  @Test
  void openingACaseSavesNothing() {
    bench.open(bench.add("two"));

    assertThat(bench.stored(subject).assessments()).isEmpty();
  }

  @Test
  void savedIsShownOnlyOnceTheStoreHasTheScore() {
    model.score(1, Score.of(4));
    assertThat(model.saving().getValue()).isEqualTo(Saving.PENDING);

    assertThat(stored().scores()).isEqualTo(Map.of("Time and motion", Score.of(4)));
    assertThat(model.saving().getValue()).isEqualTo(Saving.SAVED);
  }

  @Test
  void aSaveThatTheStoreRefusesIsShownAsNotSaved() {
    model.score(0, Score.of(9));

    assertThat(bench.notices()).singleElement().asString().contains("1 to 5");
    assertThat(model.saving().getValue()).isEqualTo(Saving.FAILED);
  }

  @Test
  void aRunOfTypingIsOneSave() {
    model.narrative().set("G");
    model.narrative().set("Good");

    assertThat(timers).hasSize(1);
    timers.get(0).run();
    assertThat(stored().narrative()).isEqualTo("Good");
  }

  @Test
  void typingStaysWithItsCaseWhenAnotherIsOpened() {
    model.narrative().set("About the first");
    Case other = bench.open(bench.add("two"));
    timers.forEach(Runnable::run);

    assertThat(stored().narrative()).isEqualTo("About the first");
    assertThat(bench.stored(other).assessments()).isEmpty();
    assertThat(model.narrative().get()).isEmpty();
  }

  @Test
  void goingAwayAndStraightBackKeepsWhatWasTyped() {
    Case other = bench.add("two");
    model.narrative().set("Not yet saved");
    bench.desk.openCase().open(other.id());
    bench.desk.openCase().open(subject.id());
    bench.settle();

    assertThat(model.narrative().get()).isEqualTo("Not yet saved");
  }

  @Test
  void aModelsResultArrivingDoesNotDisturbTyping() {
    model.narrative().set("Half a sente");
    bench.desk.openCase().reload(subject.id());
    bench.settle();

    assertThat(model.narrative().get()).isEqualTo("Half a sente");
  }

  @Test
  void signingWaitsForEveryItem() {
    model.score(7, Score.of(3));
    model.sign();

    assertThat(stored().isSigned()).isFalse();
    assertThat(model.signature().getValue()).isEqualTo("7 left to score");
  }

  @Test
  void changingASignedAssessmentMakesItADraftAgain() {
    scoreEverything();
    model.sign();
    assertThat(stored().isSigned()).isTrue();
    assertThat(model.signature().getValue()).startsWith("Signed");

    model.score(0, Score.of(5));
    assertThat(stored().isSigned()).isFalse();
    assertThat(model.signature().getValue()).isEqualTo("Ready to sign");
  }

  @Test
  void recordsWhetherAModelsOutputWasOnShow() {
    model.score(0, Score.of(2));
    assertThat(stored().sawModelOutput()).isFalse();

    bench
        .store
        .work()
        .save(subject.id(), new PhaseRun(new Author.Model("m"), Track.EMPTY, List.of()));
    model.score(0, Score.of(3));
    assertThat(stored().sawModelOutput()).isTrue();
  }

  @Test
  void onlyDigitsOnTheScaleAndNAreScores() {
    assertThat(model.scoreWithKey("5")).contains(Score.of(5));
    assertThat(model.scoreWithKey("N")).contains(Score.NOT_ASSESSABLE);
    assertThat(List.of("0", "6", "", "X")).allMatch(key -> model.scoreWithKey(key).isEmpty());
  }
}
