package org.preceptor.app.workflow.benchmark.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.history.Revision;

class MergeOrderTest {
  /**
   * Three raters send two packages each, the second of them from a laptop that two of them share.
   * The coordinator edits their work meanwhile, so there are conflicts too.
   */
  @Property(tries = 4, seed = "6", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void packagesMergeToTheSameProjectInAnyOrderAndAnyNumberOfTimes(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    Path folder = Files.createTempDirectory("laptops");
    try (Laptops laptops = new Laptops(folder)) {
      List<Case> cases = Team.add(laptops.home, 3, 2);
      List<Author.Person> raters = Team.RATERS.subList(0, 3);
      Team.assign(laptops.home, 3, 3, random.nextBoolean());
      edit(laptops.home, cases, raters.get(0), random);
      List<Project> away =
          raters.stream().map(rater -> laptops.unpack(laptops.send(rater, false))).toList();
      List<Path> packages = new ArrayList<>();
      for (int i = 0; i < raters.size(); i++) {
        for (Project laptop : List.of(away.get(i), away.get(Math.min(i, 1)))) {
          edit(laptop, cases, raters.get(i), random);
          packages.add(laptops.back(laptop, raters.get(i)));
        }
      }
      edit(laptops.home, cases, raters.get(0), random);

      Set<List<?>> outcomes = new HashSet<>();
      for (int order = 0; order < 4; order++) {
        Project project = laptops.copyOfHome();
        Collections.shuffle(packages, random);
        packages.forEach(file -> Laptops.merge(project, file));
        outcomes.add(state(project.store()));
        List<Revision> history = project.store().work().history(cases.get(0).id());

        assertThat(Laptops.merge(project, packages.toArray(Path[]::new)).added()).isZero();
        assertThat(project.store().work().history(cases.get(0).id())).isEqualTo(history);
        assertThat(project.store().versions().conflicts()).isNotEmpty();
        outcomes.add(state(project.store()));
      }
      assertThat(outcomes).hasSize(1);
    } finally {
      Folders.discard(folder);
    }
  }

  private static void edit(Project project, List<Case> cases, Author rater, Random random) {
    for (int edit = 0; edit < 5; edit++) {
      CaseId id = cases.get(random.nextInt(cases.size())).id();
      if (random.nextBoolean()) {
        project.store().work().save(id, Team.scored(rater, 1 + random.nextInt(5)));
      } else {
        project.store().work().save(id, Team.marked(rater, 1 + random.nextInt(50)));
      }
    }
  }

  /** The order of a case's raters is part of it, since the first one's track is the reference. */
  private static List<?> state(Store store) {
    return List.of(
        store.work().byPeople(),
        store.versions().conflicts(),
        store.assignments().all(),
        store.cases().all().stream().map(each -> store.versions().latest(each.id())).toList());
  }
}
