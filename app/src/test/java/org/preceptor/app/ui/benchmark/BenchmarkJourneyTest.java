package org.preceptor.app.ui.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.preceptor.app.home.Home;
import org.preceptor.app.ui.shell.InTheWindow;
import org.preceptor.app.workflow.benchmark.Grid;
import org.preceptor.app.workflow.benchmark.RaterProgress;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.DraftReport;
import org.preceptor.store.domain.PhaseRun;
import org.preceptor.store.domain.Reference;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Release;
import org.testfx.util.WaitForAsyncUtils;

/** Rater A shares the coordinator's computer, and rater B has a laptop. */
class BenchmarkJourneyTest extends InTheWindow {
  private static final int CASES = 5;
  private static final Author.Model MODEL = new Author.Model("secret-model");

  @Test
  void fromAssigningToAFrozenRelease() throws Exception {
    Path home = projectWithAModelsOutput();
    launch(Optional.of(home));

    assignBlindToBothRaters();
    Path forB = sendToRaterB();
    merge(scoredOnALaptop(forB));
    workAs(Team.A);
    nothingGivesACaseAway();
    scoreTheFirstOfTheQueue();
    workAs(Team.LEAD);
    click("#blind-mode");
    click("I coordinate: show me everything");
    research("Benchmark");
    click(page("Agreement"));
    await(() -> shown("#agreement"));
    click(page("Disagreements"));
    click("#record");
    await(() -> words().anyMatch(text -> text.endsWith("has a consensus")));
    Path exported = freezeAndExport();

    try (Project project = Project.open(home)) {
      CaseWork agreed =
          project.store().releases().require("v1").members().stream()
              .map(Release.Member::work)
              .filter(work -> work.assessmentBy(Reference.CONSENSUS).isPresent())
              .findFirst()
              .orElseThrow();
      // Rater A gave 4 and rater B 2, which both stay as they were.
      assertThat(agreed.reference().scores().values()).hasSize(7).containsOnly(3.0);
      assertThat(agreed.assessmentBy(Team.A).orElseThrow().scores().values())
          .containsOnly(Score.of(4));
      assertThat(agreed.assessmentBy(Team.B).orElseThrow().scores().values())
          .containsOnly(Score.of(2));
    }
    assertThat(Files.readAllLines(exported.resolve("train.jsonl"))).hasSize(3);
    assertThat(Files.readAllLines(exported.resolve("validation.jsonl"))).hasSize(1);
    assertThat(Files.readAllLines(exported.resolve("test.jsonl"))).hasSize(1);
  }

  private Path projectWithAModelsOutput() {
    new Home(folder.resolve("home")).settings().setRater(Team.LEAD);
    try (Project project = Team.project(folder.resolve("project"))) {
      for (Case subject : Team.add(project, CASES, CASES)) {
        project
            .store()
            .work()
            .save(subject.id(), new PhaseRun(MODEL, Team.marked(MODEL, 9).track(), List.of()));
        project
            .store()
            .work()
            .save(
                subject.id(),
                new DraftReport(
                    MODEL,
                    "Drafted words.",
                    Map.of(),
                    OptionalDouble.of(3),
                    List.of(),
                    List.of(),
                    List.of(),
                    false,
                    List.of()));
      }
      return project.folder();
    }
  }

  private void assignBlindToBothRaters() throws Exception {
    await(() -> secrets().containsAll(List.of("op1", "trainee-", "Model's draft")));
    research("Benchmark");
    click("#assign");
    await(() -> shown("#raters"));
    robot.interact(
        () -> {
          robot.lookup("#raters").queryTextInputControl().setText("rater-a\nrater-b");
          robot.lookup("#task").queryComboBox().setValue(Assignment.Task.SCORES);
        });
    click("#confirm-assign");
    await(() -> cells(RaterProgress.WAITING) == 2 * CASES);
  }

  private Path sendToRaterB() throws Exception {
    Path file = folder.resolve("for-b.preceptor");
    files.answer(file);
    click("#send");
    await(() -> shown("#addressee"));
    robot.interact(
        () -> robot.lookup("#addressee").queryComboBox().getSelectionModel().selectLast());
    click("#confirm-send");
    await(
        () ->
            words().anyMatch(text -> text.startsWith("Saved 5 cases") && text.endsWith("blind.")));
    return file;
  }

  private Path scoredOnALaptop(Path cases) {
    try (Project laptop = MergePackages.projectFor(cases, folder.resolve("laptop"))) {
      new MergePackages(laptop, Team.B).merge(List.of(cases), (activity, share) -> {});
      for (Grid.Turn turn : Grid.of(laptop.store()).queueOf(Team.B)) {
        laptop
            .store()
            .work()
            .save(turn.subject().id(), Team.scored(Team.B, 2).withNarrative("Other words."));
        laptop.store().work().save(turn.subject().id(), Team.marked(Team.B, 20));
      }
      return new SendPackage(laptop)
          .back(
              Team.B,
              Destination.of(laptop, folder.resolve("from-b.preceptor"), Destination.AGREED))
          .file();
    }
  }

  private void merge(Path file) throws Exception {
    files.answer(file);
    click("#merge");
    await(() -> cells(RaterProgress.DONE) == CASES);
  }

  private void workAs(Author rater) throws Exception {
    click("#rater");
    await(() -> shown("#rater-name"));
    robot.interact(() -> robot.lookup("#rater-name").queryTextInputControl().setText(rater.name()));
    click("Continue");
    await(() -> !shown("#rater-name"));
  }

  private void nothingGivesACaseAway() throws Exception {
    await(() -> shown("0 of 5 done") && usable("#score-0-4"));
    click("#case-list-toggle");
    assertThat(shown(".screen-tab")).as("a way to another screen").isFalse();
    for (KeyCode place : List.of(KeyCode.F8, KeyCode.F7, KeyCode.F6, KeyCode.F5)) {
      robot.type(place);
      await(() -> shown("#cases"));
      assertThat(WaitForAsyncUtils.asyncFx(this::secrets).get()).as("after %s", place).isEmpty();
    }
    assertThat(menuItems())
        .extracting(MenuItem::getText)
        .containsExactlyInAnyOrder(
            "Find moved videos…",
            "Switch between dark and light",
            "Close the project",
            "Keyboard shortcuts",
            "Copy diagnostics");
  }

  private void scoreTheFirstOfTheQueue() throws Exception {
    for (int item = 0; item < Team.OSATS.items().size(); item++) {
      click("#score-" + item + "-4");
    }
    await(() -> shown("0 of 5 done") && shown("Scores 7 of 7"));
    Path report = folder.resolve("report.html");
    files.answer(report);
    click("Export…");
    await(() -> Files.exists(report));
    assertThat(Files.readString(report))
        .contains("rater-a")
        .doesNotContain("trainee-", "rater-b", "Other words", "secret-model", "Drafted words");
    click("#submit");
    await(() -> shown("1 of 5 done") && shown("Score it"));
  }

  private Path freezeAndExport() throws Exception {
    click(page("Releases"));
    await(() -> words().anyMatch(text -> text.startsWith("A rater has not finished")));
    click("#freeze");
    files.answer(folder);
    click(".export-release");
    await(() -> Files.exists(folder.resolve("v1")));
    return folder.resolve("v1");
  }

  /** Those on show of the cases' own ids, the trainees, the other rater and the model. */
  private List<String> secrets() {
    List<String> shown = words().toList();
    return Stream.of(
            "op1",
            "op2",
            "op3",
            "op4",
            "op5",
            "trainee-",
            "rater-b",
            "Other words",
            "secret-model",
            "Model's draft",
            "Drafted words")
        .filter(secret -> shown.stream().anyMatch(text -> text.contains(secret)))
        .toList();
  }

  /** All that can be read in the window, or heard from a screen reader. */
  private Stream<String> words() {
    return robot.lookup(InTheWindow::onScreen).queryAll().stream()
        .flatMap(
            node ->
                Stream.of(
                    node instanceof Text text ? text.getText() : null,
                    node instanceof Labeled label ? label.getText() : null,
                    node.getAccessibleText()))
        .filter(Objects::nonNull);
  }

  private long cells(RaterProgress standing) {
    return robot.lookup("#grid .table-cell").queryAllAs(Labeled.class).stream()
        .filter(cell -> onScreen(cell) && standing.title().equals(cell.getText()))
        .count();
  }

  private static String page(String title) {
    return "#page-" + title;
  }
}
