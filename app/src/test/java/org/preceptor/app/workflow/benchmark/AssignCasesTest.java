package org.preceptor.app.workflow.benchmark;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.benchmark.Assignment;

class AssignCasesTest extends InATeam {
  @Test
  void loadsAreEqualEveryPairMeetsAndEachRaterHasAnOrderOfTheirOwn() {
    Team.add(project, 50, 10);

    List<Assignment> all = Team.assign(project, 5, 2, false);

    Grid grid = Grid.of(store);
    assertThat(grid.columns()).extracting(Grid.Column::cases).containsOnly(20);
    Map<CaseId, Set<Author.Person>> panels =
        all.stream().collect(groupingBy(Assignment::caseId, mapping(Assignment::rater, toSet())));
    assertThat(panels.values()).hasSize(50).allMatch(panel -> panel.size() == 2);
    // Ten pairs share fifty cases.
    assertThat(panels.values().stream().collect(groupingBy(panel -> panel, counting())).values())
        .hasSize(10)
        .allMatch(shared -> shared >= 4 && shared <= 6);
    List<CaseLabel> queue =
        grid.queueOf(Team.A).stream().map(turn -> turn.subject().label()).toList();
    assertThat(queue).isNotEqualTo(queue.stream().sorted().toList());
  }

  @Test
  void assigningAgainOnlyFillsWhatIsLackingAndCountsWorkAlreadyDone() {
    List<Case> cases = Team.add(project, 4, 2);
    cases.forEach(each -> store.work().save(each.id(), Team.scored(Team.B, 3)));

    assertThat(Team.assign(project, 3, 1, false))
        .extracting(Assignment::rater)
        .containsOnly(Team.B);
    assertThat(Team.assign(project, 3, 1, false)).isEmpty();
    assertThat(Team.assign(project, 3, 2, false)).hasSize(4);
  }

  @Test
  void aCaseIsDoneWhenAllThatWasAskedForIsThereAndOnlyAWaitingOneIsTakenBack() {
    List<Case> cases = Team.add(project, 4, 2);
    Team.assign(project, 1, 1, false);
    cases.subList(1, 4).forEach(each -> store.work().save(each.id(), Team.scored(Team.A, 3)));
    cases.subList(2, 4).forEach(each -> store.work().save(each.id(), Team.marked(Team.A, 5)));
    store.work().save(cases.get(3).id(), Team.scored(Team.A, 3).signed(Instant.EPOCH));

    assertThat(Grid.of(store).rows())
        .flatExtracting(Grid.Row::standings)
        .containsExactly(
            RaterProgress.WAITING, RaterProgress.STARTED, RaterProgress.DONE, RaterProgress.SIGNED);
    assertThat(new AssignCases(project).withdraw(Team.A, cases))
        .extracting(Assignment::caseId)
        .containsExactly(cases.get(0).id());
  }
}
