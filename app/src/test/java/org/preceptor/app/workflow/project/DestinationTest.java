package org.preceptor.app.workflow.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.preceptor.app.files.Folders;
import org.preceptor.app.workflow.benchmark.InATeam;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.teaching.Redaction;
import org.preceptor.store.domain.teaching.Screening;
import org.preceptor.store.sqlite.SqliteStore;
import org.preceptor.store.text.AtomicFile;

class DestinationTest extends InATeam {
  @Test
  void whatAKilledExportLeftGoesWhenTheProjectIsNextOpened() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    Map<Path, byte[]> atTheKill = new HashMap<>();
    Destination.of(project, out.resolve("clip.mp4"), Destination.AGREED)
        .make(
            draft -> {
              Files.writeString(draft, "video");
              Project.open(project.folder()).close();
              assertThat(draft).as("an export that is alive").exists();
              for (Path root : List.of(out, project.cache())) {
                try (Stream<Path> tree = Files.walk(root)) {
                  for (Path each : tree.toList()) {
                    atTheKill.put(each, Files.isDirectory(each) ? null : Files.readAllBytes(each));
                  }
                }
              }
            });
    for (Map.Entry<Path, byte[]> left : atTheKill.entrySet()) {
      if (left.getValue() == null) {
        Files.createDirectories(left.getKey());
      } else {
        AtomicFile.write(left.getKey(), left.getValue());
      }
    }
    assertThat(Folders.entries(out)).hasSize(2);

    Project.open(project.folder()).close();

    assertThat(Folders.entries(out)).containsExactly(out.resolve("clip.mp4"));
    assertThat(Folders.entries(project.cache())).isEmpty();
  }

  @Test
  void aFileThatAppearsMeanwhileIsAskedAboutToo() {
    Path file = folder.resolve("clip.mp4");

    assertThatThrownBy(
            () ->
                Destination.of(file, question -> false)
                    .make(
                        draft -> {
                          Files.writeString(draft, "ours");
                          Files.writeString(file, "theirs");
                        }))
        .isInstanceOf(CancellationException.class);

    assertThat(file).hasContent("theirs");
    assertThat(Folders.entries(folder)).containsExactlyInAnyOrder(file, project.folder());
  }

  @Test
  void aProjectThatCannotBeWrittenIsReadFromASnapshotThatRefusesEdits() {
    Case first = Team.add(project, 2, 1).get(0);
    for (boolean withLog : List.of(true, false)) {
      if (!withLog) {
        project.close();
      }
      List<Path> before = Folders.entries(project.folder());
      try (Store snapshot =
          SqliteStore.snapshot(
              project.folder().resolve(Project.DATABASE), folder, Clock.systemUTC())) {
        assertThat(snapshot.cases().all()).hasSize(2);
        assertThat(snapshot.teaching().number("Case", List.of("a"))).containsEntry("a", 1);
        Screening screening = Screening.of(first, Screening.Method.NONE, Redaction.NONE);
        snapshot.teaching().screened(first.id(), screening);
        assertThat(snapshot.teaching().screening(first)).contains(screening);
        assertThatThrownBy(() -> snapshot.work().save(first.id(), Team.scored(Team.A, 3)))
            .hasMessageContaining("cannot be written");
      }
      assertThat(Folders.entries(project.folder())).hasSameElementsAs(before);
    }
  }
}
