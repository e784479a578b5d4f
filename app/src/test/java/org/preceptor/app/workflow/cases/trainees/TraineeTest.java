package org.preceptor.app.workflow.cases.trainees;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.draw.chart.Trend;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.train.HoldOut;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;

class TraineeTest {
  @Test
  void punctuationMakesNoOtherPersonButNumbersDo() {
    List<CaseWork> cases =
        Stream.of("T. One", "t one", "1.12", "11.2").map(name -> work(name, List.of())).toList();

    assertThat(Trainee.among(cases))
        .extracting(each -> each.cases().size())
        .containsExactly(1, 1, 2);
    assertThat(cases.stream().map(each -> HoldOut.person(each.subject())).distinct()).hasSize(3);
  }

  @Test
  void aTakeoverIsNotTheTraineesTime() {
    CaseWork work = work("T", List.of(Team.scored(Team.A, 3))).with(Team.tookOver(Team.A, 15, 60));

    List<Trend> trends = new Series(List.of(work)).durations(List.of());

    assertThat(trends.get(0).values()).containsExactly(OptionalDouble.of(15));
    assertThat(trends.get(1).values()).containsExactly(OptionalDouble.empty());
  }

  private static CaseWork work(String trainee, List<Assessment> assessments) {
    return new CaseWork(
        Case.create(new CaseLabel("op"), Team.PROCEDURE, Team.OSATS).withTrainee(trainee),
        List.of(Team.marked(Team.A, 20)),
        assessments,
        List.of(),
        List.of(),
        Optional.empty());
  }
}
