package org.preceptor.app.ui.project.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.cli.TinyCases;
import org.preceptor.app.home.Home;
import org.preceptor.app.home.Settings;
import org.preceptor.app.ui.desk.JobSlot;
import org.preceptor.app.ui.desk.OnABench;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.benchmark.packages.SendPackage;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseId;

class StartViewModelTest extends OnABench {
  private final List<Opening> opened = new ArrayList<>();

  private StartViewModel started() {
    StartViewModel model =
        new StartViewModel(bench.services, new JobSlot(bench.services), opened::add);
    bench.settle();
    return model;
  }

  @Test
  void aPackageIsOpenedWhereTheUserSays() throws Exception {
    Project home = bench.desk.project();
    Team.add(home, 1, 1);
    Team.assign(home, 1, 1, false);
    Path file = folder.resolve("for-a.preceptor");
    new SendPackage(home)
        .toRater(
            new SendPackage.Request(
                Team.A, Optional.empty(), Set.of(), Destination.of(home, file, Destination.AGREED)),
            (activity, share) -> {});
    Path drive = Files.createDirectory(folder.resolve("drive"));
    bench.files.answer(drive);

    started().drop(List.of(file));
    bench.settle();

    try (Project laptop = opened.get(0).project()) {
      assertThat(laptop.folder()).isEqualTo(drive.resolve("for-a"));
    }
  }

  @Test
  void aFolderThatIsNoProjectIsRefusedAndTheScreenStaysUsable() {
    StartViewModel model = started();
    model.open(folder);

    assertThat(bench.notices()).singleElement().asString().contains("not a Preceptor project");
    assertThat(model.busy().getValue()).isFalse();
    assertThat(opened).isEmpty();
  }

  @Test
  void droppedVideosMakeNoProjectUntilTheUserAgrees() {
    StartViewModel model = started();
    model.drop(List.of(bench.video("one.mp4")));
    bench.settle();

    assertThat(model.proposal().getValue().orElseThrow().folder()).doesNotExist();
    assertThat(opened).isEmpty();
  }

  @Test
  void theOneQuestionTakesTheNameAndWarnsOfASyncedFolder() throws IOException {
    StartViewModel model = started();
    model.drop(List.of(bench.video("one.mp4")));
    bench.settle();
    bench.files.answer(Files.createDirectory(folder.resolve("Dropbox")).resolve("new"));
    model.chooseFolder();
    bench.settle();
    assertThat(model.proposal().getValue().orElseThrow().unsafe()).isTrue();

    bench.files.answer(folder.resolve("new"));
    model.chooseFolder();
    bench.settle();
    assertThat(model.proposal().getValue().orElseThrow().unsafe()).isFalse();
    model.create(true);
    bench.settle();
    assertThat(model.problem().getValue()).as("with no name").isNotEmpty();
    assertThat(folder.resolve("new")).doesNotExist();

    model.name.set("Rater A");
    model.create(true);
    bench.settle();
    opened.get(0).project().close();
    assertThat(opened.get(0).quickStart()).isTrue();
    assertThat(bench.services.home().settings().rater().name()).isEqualTo("Rater A");
  }

  @Test
  void recentProjectsAreListedOnceAndOnlyWhileTheyExist() {
    RecentProjects recent = new RecentProjects(bench.services.home().settings());
    recent.remember(bench.desk.project().folder());
    recent.remember(folder.resolve("unplugged"));
    recent.remember(bench.desk.project().folder());

    assertThat(started().recent().getValue()).containsExactly(bench.desk.project().folder());
  }

  @Test
  void theNextStartResumesAtTheLastCaseUnlessItsProjectWasClosedOrHasGone(@TempDir Path temp) {
    Settings settings = new Home(temp.resolve("home")).settings();
    RecentProjects projects = new RecentProjects(settings);
    Path path = TinyCases.project(temp.resolve("project"), 2);
    CaseId second;
    try (Project project = Project.open(path)) {
      second = project.requireCase("case2").id();
      project.store().settings().setLastCase(settings.rater(), second);
    }

    projects.remember(path);
    Opening resumed = projects.resume().orElseThrow();
    resumed.project().close();
    assertThat(resumed.firstCase()).contains(second);

    projects.closed();
    assertThat(projects.resume()).isEmpty();
    projects.remember(temp.resolve("gone"));
    assertThat(projects.resume()).isEmpty();
  }
}
