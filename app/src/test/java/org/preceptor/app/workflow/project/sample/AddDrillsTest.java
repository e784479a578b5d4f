package org.preceptor.app.workflow.project.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;

class AddDrillsTest {
  @TempDir Path folder;

  @Test
  void drillsContinuePastTheIdsInUseAndOverwriteNoVideo() throws IOException {
    Path taken = Files.createDirectories(folder.resolve("videos")).resolve("drill08.mp4");
    Files.writeString(taken, "another case's video");
    try (Project project = AddDrills.openOrCreate(folder)) {
      Case seventh =
          Case.create(
              new CaseLabel("Drill07"),
              project.protocols().procedure("drill"),
              Definitions.rubric("osats"));
      project.store().cases().save(seventh, new Author.Person("rater-a"));
      List<Integer> progress = new ArrayList<>();

      List<Case> added = new AddDrills(project).run(2, 5, (done, total) -> progress.add(done));

      assertThat(added)
          .extracting(each -> each.label().text())
          .containsExactly("drill08", "drill09");
      assertThat(progress).containsExactly(0, 1, 2);
      assertThat(taken).hasContent("another case's video");
      for (Case drill : added) {
        CaseWork work = project.store().work().on(drill.id());
        assertThat(drill.synthetic()).isTrue();
        assertThat(drill.parts().get(0).path()).startsWith(folder);
        assertThat(work.tracks().get(0).author().name()).isEqualTo("synthetic");
        assertThat(work.tracks().get(0).track().end()).isEqualTo(drill.duration());
        assertThat(work.assessments().get(0).unanswered(drill.rubric())).isEmpty();
      }
    }
  }

  @Test
  void stoppingLeavesNoHalfMadeDrill() {
    try (Project project = AddDrills.openOrCreate(folder)) {
      AddDrills.Listener stop =
          (done, total) -> {
            throw new CancellationException();
          };

      assertThatThrownBy(() -> new AddDrills(project).run(20, 5, stop))
          .isInstanceOf(CancellationException.class);

      assertThat(project.store().cases().all()).isEmpty();
      assertThat(folder.resolve("videos")).isEmptyDirectory();
    }
  }
}
