package org.preceptor.app.ui.project.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.shell.InTheWindow;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.CaseId;

class RestoringInTheWindowTest extends InTheWindow {
  private static final Assessment EARLIER = Team.scored(Team.A, 2).withNarrative("Hesitant.");
  private static final Assessment LATER = Team.scored(Team.A, 4).withNarrative("Fluent.");

  private Path path;
  private CaseId id;

  @BeforeEach
  void backUpAndThenChangeAnAssessment() {
    path = folder.resolve("project");
    try (Project project = Team.project(path)) {
      id = Team.add(project, 1, 1).get(0).id();
      project.store().work().save(id, EARLIER);
      project.backups().make();
      project.store().work().save(id, LATER);
    }
    new Home(folder.resolve("home")).settings().setRater(Team.A);
  }

  @Test
  void theHistoryShowsTheLatestChangeAndABackupTakesItBack() throws Exception {
    launch(Optional.of(path));
    await(() -> shown("op1"));
    choose("History of this case");
    await(() -> shown("#change") && text("#change").contains("Fluent."));
    click("#close-history");

    choose("Backups");
    click("manual");
    click("#restore");

    await(
        () -> new Backups(path).all().stream().anyMatch(each -> each.reason().contains("restor")));
    await(() -> shown("op1"));
    assertTheEarlierAssessmentIsBack();
  }

  @Test
  void aDamagedProjectOffersItsBackupsAndTheDamagedFileIsKept() throws Exception {
    byte[] damaged = Files.readAllBytes(path.resolve("project.db"));
    Arrays.fill(damaged, 100, damaged.length, (byte) 7);
    Files.write(path.resolve("project.db"), damaged);
    files.answer(path);
    launch(Optional.empty());

    click("#open-project");
    await(() -> shown("This project is damaged"));
    click("manual");
    click("#restore");

    await(() -> shown("op1"));
    assertTheEarlierAssessmentIsBack();
    assertThat(setAside()).hasBinaryContent(damaged);
  }

  private void assertTheEarlierAssessmentIsBack() throws Exception {
    quit();
    try (Project project = Project.open(path)) {
      assertThat(project.store().work().on(id).assessments()).containsExactly(EARLIER);
    }
  }

  private Path setAside() throws IOException {
    try (Stream<Path> kept = Files.walk(path.resolve("backups"))) {
      return kept.filter(file -> file.toString().matches(".*damaged-.*\\.db"))
          .findAny()
          .orElseThrow();
    }
  }
}
