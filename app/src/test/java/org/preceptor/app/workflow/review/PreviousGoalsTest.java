package org.preceptor.app.workflow.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;

class PreviousGoalsTest {
  @TempDir Path folder;
  private Project project;
  private Store store;
  private Instant now = Instant.parse("2020-06-01T12:00:00Z");

  @BeforeEach
  void open() {
    project = Team.project(folder);
    store = project.store();
  }

  @AfterEach
  void close() {
    project.close();
  }

  @Test
  void theyComeFromTheSameTraineesLastSignedCaseBeforeThisOneByDate() {
    sign(add("third", "trainee-a", 3), "Expose the plate");
    sign(add("first", "Trainee A", 1), "Too early");
    sign(add("later", "Trainee A", 9), "Too late");
    sign(add("other", "Trainee B", 4), "Not hers");
    store.work().save(add("unsigned", "Trainee A", 4).id(), setting("Not signed"));

    assertThat(goalsFor(add("this", "TRAINEE A", 5))).containsExactly("Expose the plate");
  }

  @Test
  void aCaseThatSetsNoGoalEndsTheOlderOnes() {
    sign(add("first", "Trainee A", 1), "Slow down");
    sign(add("second", "Trainee A", 2));

    assertThat(goalsFor(add("third", "Trainee A", 3))).isEmpty();
  }

  @Test
  void casesWithoutDatesFollowEachOtherAsTheyWereSigned() {
    List<Case> cases = Team.add(project, 3, 1);
    sign(cases.get(2), "First signed");
    sign(cases.get(1), "Second signed");

    assertThat(goalsFor(cases.get(2))).isEmpty();
    assertThat(goalsFor(cases.get(1))).containsExactly("First signed");
    assertThat(goalsFor(cases.get(0))).containsExactly("Second signed");
  }

  @Test
  void whatWasSignedStandsWhileItIsAmended() {
    Case first = add("first", "Trainee A", 1);
    sign(first, "As signed");
    store.work().save(first.id(), setting("Half rewritten"));

    assertThat(goalsFor(add("second", "Trainee A", 2))).containsExactly("As signed");
  }

  private List<String> goalsFor(Case subject) {
    return PreviousGoals.of(store, subject).map(PreviousGoals::goals).orElse(List.of());
  }

  private Case add(String label, String trainee, int day) {
    Case subject =
        Case.create(new CaseLabel(label), Team.PROCEDURE, Team.OSATS)
            .withTrainee(trainee)
            .withDate(LocalDate.of(2020, 1, day));
    store.cases().save(subject, Team.LEAD);
    return subject;
  }

  private void sign(Case subject, String... goals) {
    now = now.plusSeconds(60);
    store.work().save(subject.id(), setting(goals).signed(now));
    store.signedReports().sealTheRest();
  }

  private static Assessment setting(String... goals) {
    return Team.scored(Team.A, 3).withDebrief(debrief -> debrief.withGoals(List.of(goals)));
  }
}
