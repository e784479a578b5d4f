package org.preceptor.app.ui.review.assess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.preceptor.app.ui.desk.Bench.RATER;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.StringProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.ui.desk.ReviewSession;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.domain.Autonomy;
import org.preceptor.store.domain.CarriedGoal;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Debrief;

/** Autonomy, difficulty, goals and the trainee's own view. */
class DebriefViewModelsTest extends OnABench {
  private OwnAssessment own;
  private AssessViewModel scores;
  private GoalsViewModel goals;
  private SelfViewModel self;
  private List<Case> cases;
  private Case subject;

  @BeforeEach
  void openTheFirstOfATraineesCases() {
    own = new OwnAssessment(bench.desk, Runnable::run);
    scores = new AssessViewModel(bench.desk, own);
    goals = new GoalsViewModel(bench.desk, own);
    self = new SelfViewModel(bench.desk, own);
    cases = Team.add(bench.desk.project(), 2, 1);
    subject = bench.open(cases.get(0));
  }

  @Test
  void scoringEndsAtOverallAndBeginsAgainAtAutonomyAndDifficultyWhichAreUndoneInTurn() {
    ReviewSession sitting = own.form().getValue().orElseThrow().sitting();

    assertThat(press(scores.questionnaire, "3333333")).as("ended").isFalse();
    assertThat(press(scores.questionnaire, "3")).as("ended at Overall").isTrue();
    assertThat(scores.idleHint().getValue()).endsWith("S for autonomy");
    scores.questionnaire.begin();
    assertThat(press(scores.questionnaire, "2")).as("ended").isFalse();
    assertThat(press(scores.questionnaire, "4")).as("ended").isTrue();
    assertThat(stored().autonomy().overall()).contains(Autonomy.Level.ACTIVE_HELP);
    assertThat(bench.stored(subject).subject().details().difficulty()).hasValue(4);
    assertThat(own.form().getValue().orElseThrow().sitting()).isSameAs(sitting);

    own.history().undo();
    own.history().undo();
    assertThat(bench.stored(subject).subject().details()).isEqualTo(subject.details());
    assertThat(stored().autonomy()).isEqualTo(Autonomy.NONE);
  }

  @Test
  void digitsDoNotRunOnIntoADifficultyThatIsAlreadyGiven() {
    press(scores.questionnaire, "33333333" + "N4");
    scores.questionnaire.begin();

    assertThat(press(scores.questionnaire, "2")).as("ended at autonomy").isTrue();
  }

  @Test
  void eachPhaseIsAskedAboutOnceUnfoldedAndNPassesOneOver() {
    scores.byPhase.set(true);
    press(scores.questionnaire, "33333333" + "NN4");

    assertThat(stored().autonomy())
        .isEqualTo(
            new Autonomy(
                Optional.empty(),
                Map.of("CalotTriangleDissection", Autonomy.Level.SUPERVISION_ONLY)));
  }

  @Test
  void everyBuiltInAnchorSaysThatAModelWroteIt() {
    assertThat(scores.questionnaire.questions().getValue())
        .hasSize(10)
        .allMatch(question -> question.prompt().modelWritten());
    assertThat(Prompt.namesAModel("Worded by our department.")).isFalse();
  }

  @Test
  void aSignedCaseTakesNoneOfIt() {
    signWithGoals("Slow down");
    Debrief signed = stored();

    press(scores.questionnaire, "24");
    self.open();

    assertThat(self.assessing().getValue()).isFalse();
    assertThat(stored()).isEqualTo(signed);
    assertThat(bench.stored(subject).subject().details().difficulty()).isEmpty();
  }

  @Test
  void goalsCarryOverToBeMarkedAndAVerdictCanBeTakenAway() {
    signWithGoals("Slow down", "Use both hands");
    subject = bench.open(cases.get(1));
    assertThat(goals.title().getValue()).isEqualTo("Goals · 2 to mark");
    assertThat(goals.goals).map(StringProperty::get).containsOnly("");

    goals.mark("Use both hands", false);
    goals.mark("Slow down", true);
    assertThat(stored().carriedGoals())
        .containsExactly(
            new CarriedGoal("Slow down", true), new CarriedGoal("Use both hands", false));

    goals.mark("Slow down", true);
    assertThat(stored().carriedGoals()).containsExactly(new CarriedGoal("Use both hands", false));
  }

  @Test
  void blindModeShowsNeitherEarlierGoalsNorTheDifficulty() {
    signWithGoals("Slow down");
    Team.assign(bench.desk.project(), 1, 1, true);
    bench.open(cases.get(1));

    assertThat(bench.desk.blindMode().worn().get()).isTrue();
    assertThat(goals.carried().getValue()).isEmpty();
    assertThat(scores.questionnaire.questions().getValue())
        .hasSize(9)
        .noneMatch(question -> question.prompt().kind() == Prompt.Kind.DIFFICULTY);
  }

  @Test
  void aGoalThatIsEmptiedLeavesTheOthersInTheirBoxesAndUndoBringsItBack() {
    goals.goals.get(0).set("One");
    goals.goals.get(1).set("Two");
    own.history().endTyping();
    goals.goals.get(0).set("");
    assertThat(stored().goals()).containsExactly("Two");
    assertThat(goals.goals).map(StringProperty::get).containsExactly("", "Two", "");

    own.history().undo();
    assertThat(goals.goals).map(StringProperty::get).containsExactly("One", "Two", "");
  }

  @Test
  void theTraineeSeesOnlyTheirOwnAnswersAndThenBothSideBySide() {
    press(scores.questionnaire, "44444444");
    self.open();
    assertThat(self.questionnaire.questions().getValue()).allMatch(it -> it.answer().isEmpty());
    assertThat(self.guardsUndo()).isTrue();

    press(self.questionnaire, "24");
    self.reflection.set("I rushed.");
    assertThat(self.guardsUndo()).isFalse();
    self.handBack();

    assertThat(self.comparing.get()).isTrue();
    assertThat(self.pairs().getValue())
        .filteredOn(SelfViewModel.Pair::differs)
        .containsExactly(new SelfViewModel.Pair("Respect for tissue", "2", "4"));
    assertThat(stored().self().reflection()).isEqualTo("I rushed.");
  }

  @Test
  void aRaterWhoHasYetToScoreIsNotShownTheTraineesScores() {
    self.open();
    press(self.questionnaire, "5");
    self.handBack();

    assertThat(self.comparing.get()).isFalse();
    assertThat(own.form().getValue().orElseThrow().unanswered()).hasSize(8);
  }

  private void signWithGoals(String... texts) {
    press(scores.questionnaire, "33333333");
    for (int index = 0; index < texts.length; index++) {
      goals.goals.get(index).set(texts[index]);
    }
    own.sign();
    bench.settle();
  }

  private Debrief stored() {
    return bench.stored(subject).assessmentBy(RATER).orElseThrow().debrief();
  }

  private static boolean press(Questionnaire questions, String keys) {
    boolean ended = false;
    for (int at = 0; at < keys.length(); at++) {
      ended = questions.press(keys.substring(at, at + 1));
    }
    return ended;
  }
}
