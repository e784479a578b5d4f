package org.preceptor.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.CaseDetails;

class MovedVideosTest extends InProject {
  @Test
  void pointingAtOneMovedVideoFindsThoseInOtherFoldersAndThoseRenamed() throws IOException {
    video("old/mon/a.mp4", 1, 1);
    video("old/mon/b.mp4", 2, 1);
    video("old/tue/c.mp4", 3, 1);
    video("old/tue/d.mp4", 4, 1);
    run("add", folder.resolve("old"));
    Path moved = Files.move(folder.resolve("old"), folder.resolve("new"));
    Files.move(moved.resolve("mon/b.mp4"), moved.resolve("mon/renamed.mp4"));
    Files.delete(moved.resolve("tue/d.mp4"));
    video("new/tue/d.mp4", 5, 1);

    assertThat(run("relink", moved.resolve("mon/a.mp4"), "--json").json().toString())
        .isEqualTo("{\"relinked\":[\"a\",\"b\",\"c\"],\"missing\":[\"d\"]}");
    assertThat(run("relink", moved.resolve("tue/d.mp4")).err())
        .contains("is not one of this project's videos");
  }

  @Test
  void aCopiedVideoOutlivesItsDrive() throws IOException {
    Path original = video("stick/a.mp4", 1, 1);
    byte[] content = Files.readAllBytes(original);
    run("add", original, "--copy");
    Files.delete(original);

    try (Project project = Project.open(project())) {
      Path copy = project.requireCase("a").parts().get(0).path();
      assertThat(copy).startsWith(project.videos()).hasBinaryContent(content);
    }
  }

  @Test
  void aCopyThatIsCancelledOrRefusedLeavesNothing() throws IOException {
    List<Path> parts = List.of(video("a.mp4", 1, 1), video("b.mp4", 2, 1));
    run("add", video("taken.mp4", 3, 1));
    try (Project project = Project.open(project())) {
      AddVideos adding = new AddVideos(project, new Author.Person("rater-a"));
      AddVideos.Request request =
          new AddVideos.Request(
              parts,
              Optional.empty(),
              true,
              CaseDetails.NONE,
              Optional.empty(),
              Optional.empty(),
              true);
      AddVideos.Listener stopsInTheSecondPart =
          new AddVideos.Listener() {
            @Override
            public void reading(Path file, int done, int total) {}

            @Override
            public void copying(Path file, double fraction) {
              if (file.endsWith("b.mp4") && fraction > 0) {
                throw new CancellationException();
              }
            }
          };

      assertThatThrownBy(() -> adding.add(request, stopsInTheSecondPart))
          .isInstanceOf(CancellationException.class);
      assertThat(run("add", parts.get(0), "--copy", "--id", "taken").err())
          .contains("already has another video");
      assertThat(project.videos()).isEmptyDirectory();
    }
    assertThat(ids()).containsExactly("taken");
  }

  @Test
  void editingChangesOnlyWhatIsGiven() throws IOException {
    run(
        "add",
        video("a.mp4", 1, 1),
        "--trainee",
        "Trainee 1",
        "--training-year",
        "PGY2",
        "--difficulty",
        "4");
    run("edit", "a", "--id", "b", "--date", "23 Apr 2026", "--difficulty", "");

    assertThat(run("cases", "--json").json().at("/cases/0").toString())
        .contains(
            "\"id\":\"b\"",
            "\"trainee\":\"Trainee 1\"",
            "\"date\":\"2026-04-23\"",
            "\"trainingYear\":2",
            "\"difficulty\":null");
  }
}
