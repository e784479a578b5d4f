package org.preceptor.app.workflow.benchmark.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;

/** A debrief goes wherever its assessment goes. */
class TravellingDebriefTest {
  private static final Assessment REVIEW = Team.scored(Team.A, 3).withDebrief(any -> Team.DEBRIEF);

  @TempDir Path folder;
  private Laptops laptops;
  private Project laptop;
  private Store home;
  private CaseId id;

  @BeforeEach
  void sendOneCase() {
    laptops = new Laptops(folder);
    home = laptops.home.store();
    id = Team.add(laptops.home, 1, 1).get(0).id();
    Team.assign(laptops.home, 2, 2, false);
    laptop = laptops.unpack(laptops.send(Team.A, false));
    laptop.store().work().save(id, REVIEW);
  }

  @AfterEach
  void close() {
    laptops.close();
  }

  @Test
  void itComesBackWholeAndOnlyOnce() {
    Path back = laptops.back(laptop, Team.A);

    assertThat(Laptops.merge(laptops.home, back).added()).isEqualTo(1);
    assertThat(Laptops.merge(laptops.home, back).added()).isZero();
    assertThat(home.work().on(id).assessments()).containsExactly(REVIEW);
  }

  @Test
  void twoThatDifferOnlyInTheirDebriefAreBothKeptAndCanBeToldApart() {
    home.work().save(id, REVIEW.withDebrief(it -> it.withGoals(List.of("Use both hands"))));

    assertThat(Laptops.merge(laptops.home, laptops.back(laptop, Team.A)).conflicts()).isEqualTo(1);
    assertThat(home.versions().conflicts().get(0).versions())
        .map(SettleConflicts::gist)
        .hasSize(2)
        .anyMatch(gist -> gist.contains("Use both hands"))
        .anyMatch(gist -> gist.contains("Expose the plate"));
  }

  @Test
  void oneThatRatesACheckWhichTheCaseHasLostIsLeftOutAndSaysSo() {
    Case subject = home.work().on(id).subject();
    home.work()
        .revise(subject.withProcedure(Definitions.procedure("appendectomy")), List.of(), Team.LEAD);

    MergeResult result = Laptops.merge(laptops.home, laptops.back(laptop, Team.A));

    assertThat(result.leftOut()).singleElement().asString().contains("rater-a", "op1");
    assertThat(home.work().on(id).assessments()).isEmpty();
  }
}
