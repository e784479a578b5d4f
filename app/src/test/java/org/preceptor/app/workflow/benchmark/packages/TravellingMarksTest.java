package org.preceptor.app.workflow.benchmark.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.definitions.MigrationChoice;
import org.preceptor.app.workflow.project.definitions.ReviseDefinitions;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Lane;
import org.preceptor.store.domain.LaneLabel;
import org.preceptor.store.domain.Mark;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.benchmark.Release;
import org.preceptor.store.domain.benchmark.SplitRule;
import org.preceptor.store.domain.history.Conflict;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.timeline.Time;

/** Marks go wherever tracks go. */
class TravellingMarksTest {
  private static final Author.Model MODEL = new Author.Model("m");

  @TempDir Path folder;
  private Laptops laptops;
  private Store home;
  private CaseId id;

  @BeforeEach
  void assignOneCase() {
    laptops = new Laptops(folder);
    home = laptops.home.store();
    id = Team.add(laptops.home, 1, 1).get(0).id();
    Team.assign(laptops.home, 2, 2, false);
  }

  @AfterEach
  void close() {
    laptops.close();
  }

  @Test
  void aRatersMarksComeBackAndAModelsNeverLeave() {
    home.work().save(id, bleeding(MODEL, 1));
    Project laptop = laptops.unpack(laptops.send(Team.A, false));
    assertThat(laptop.store().work().on(id).allMarks()).isEmpty();
    laptop.store().work().save(id, bleeding(Team.A, 2));

    Laptops.merge(laptops.home, laptops.back(laptop, Team.A));

    assertThat(home.work().on(id).marks()).containsExactly(bleeding(Team.A, 2));
    assertThat(home.work().on(id).modelMarks()).containsExactly(bleeding(MODEL, 1));
    assertThat(home.work().byPeople().get(0).allMarks()).containsExactly(bleeding(Team.A, 2));
  }

  @Test
  void marksChangedInTwoPlacesAreAConflict() {
    Project laptop = laptops.unpack(laptops.send(Team.A, false));
    laptop.store().work().save(id, bleeding(Team.A, 2));
    home.work().save(id, bleeding(Team.A, 3));

    Laptops.merge(laptops.home, laptops.back(laptop, Team.A));

    Conflict conflict = home.versions().conflicts().get(0);
    assertThat(conflict.noun()).isEqualTo("marks");
    Version other = conflict.versions().get(1);
    assertThat(SettleConflicts.gist(other)).isEqualTo("Bleeding 1");
    home.versions().settle(other, Team.LEAD);
    assertThat(home.work().on(id).byPeople()).containsExactly(other.work());
  }

  @Test
  void aReleaseKeepsTheMarksAsTheyWere() {
    home.work().save(id, bleeding(Team.A, 2));
    home.work().save(id, bleeding(MODEL, 1));
    home.releases()
        .freeze(
            "r",
            SplitRule.usual(1),
            List.of(new Release.Member(home.work().on(id), Release.Side.TEST)));
    home.work().save(id, bleeding(Team.A, 3));

    assertThat(home.releases().require("r").members().get(0).work().allMarks())
        .containsExactly(bleeding(Team.A, 2));
    assertThat(home.work().history(id))
        .last()
        .extracting(each -> each.change().summary())
        .isEqualTo("Added 1 mark; Removed 1 mark");
  }

  @Test
  void aCaseKeepsItsMarksUnderANewVersionOrStaysWhereTheyFit() {
    home.work().save(id, bleeding(Team.A, 2));
    ReviseDefinitions revise = new ReviseDefinitions(laptops.home, Team.LEAD);
    Procedure other = version(4, List.of(new Lane("events", "Events", List.of("Smoke"))));

    revise.save(Optional.empty(), version(3, Team.PROCEDURE.lanes()), new MigrationChoice.Keep());
    revise.save(Optional.empty(), other, new MigrationChoice.Keep());

    CaseWork work = home.work().on(id);
    assertThat(work.subject().procedure().version()).isEqualTo(3);
    assertThat(work.marks()).containsExactly(bleeding(Team.A, 2));
    assertThatThrownBy(() -> home.cases().save(work.subject().withProcedure(other), Team.LEAD))
        .hasMessageContaining("lack what is marked: Bleeding");
  }

  private static Procedure version(int number, List<Lane> lanes) {
    return new Procedure(
        Team.PROCEDURE.id(),
        number,
        "Edited",
        Team.PROCEDURE.phases(),
        List.of(),
        List.of(),
        lanes,
        "",
        false);
  }

  private static AuthoredMarks bleeding(Author author, int second) {
    Mark mark = Mark.at(new LaneLabel("events", "Bleeding"), Time.ofSeconds(second));
    return new AuthoredMarks(author, new MarkSet(List.of(mark), List.of()));
  }
}
