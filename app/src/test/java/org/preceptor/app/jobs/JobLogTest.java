package org.preceptor.app.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Causality;

@Timeout(120)
class JobLogTest {
  @TempDir Path temp;

  @Test
  void theUserIsToldWhatAFailedJobsLogLeavesOut() throws IOException {
    Path folder = temp.resolve("Planted ward");
    try (Project project = Team.project(folder)) {
      Path video = NumberedVideos.write(folder.resolve("Planted name.mp4"), 0, 25);
      Job job =
          new Job.Analyse(
              List.of(
                  new Job.Subject(
                      new CaseVideo(
                          "Planted case", List.of(VideoFile.open(video).asPart()), List.of()),
                      Optional.of(new Models(project).require("starter-phases").folder()),
                      Optional.empty())),
              Causality.ALLOWED,
              Map.of());
      // No cache can be made inside a file, and the system's error says which file.
      JobOrder order = new JobOrder(job, Compute.automatic(), video.resolve("cache"), Map.of());
      JobRunner runner =
          new JobRunner(
              project.jobs(), ChildCommand.THIS_PROGRAM, progress -> {}, new Cancellation());

      assertThatThrownBy(() -> runner.run(order, new JobRunner.Observer() {}))
          .isInstanceOf(JobFailedException.class)
          .hasMessageContaining("Planted name.mp4");

      JobFolder kept = new JobFolder(project.jobs().toFile().listFiles()[0].toPath());
      assertThat(Files.readString(kept.log()))
          .contains("Worker.perform", "FileSystemException")
          .doesNotContain("Planted", temp.toString());
    }
  }
}
