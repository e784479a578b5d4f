package org.preceptor.app.workflow.project.upkeep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.jobs.JobOrder;
import org.preceptor.app.jobs.ProcessLock;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Pretrained;
import org.preceptor.store.api.Bin;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.text.AtomicFile;

class PurgeCaseTest {
  private static final String JOB = "20260101-120000-123456789012345";

  @TempDir Path folder;

  @Test
  void whatCrashesAndEarlierVideosLeftGoesAndWhatIsInUseStays() throws IOException {
    Home home = new Home(folder.resolve("home"));
    try (Project project = Team.project(folder.resolve("project"))) {
      Case doomed = add(project, "a");
      Case other = add(project, "b");
      List<Path> left =
          Stream.of(
                  project.jobs().resolve(JOB + "1/job.json"),
                  home.jobs().resolve(JOB + "2/events.jsonl"),
                  project.derivedFrom("an earlier video").resolve("frames.rgb"),
                  project.cache().resolve("package-" + UUID.randomUUID() + "/copy.mp4"),
                  project.cache().resolve(UUID.randomUUID() + ".mp4"),
                  project.unfinishedCopyOf(doomed.parts().get(0)),
                  frames(project, doomed))
              .map(PurgeCaseTest::written)
              .toList();
      Path running = written(home.jobs().resolve(JOB + "3/job.json"));
      Path wanted = written(frames(project, other));
      project.store().bin().delete(doomed.id(), Team.LEAD);

      try (ProcessLock parent = new JobFolder(running.getParent()).adopt().orElseThrow()) {
        new PurgeCase(project, home, new PretrainedWeights(folder, Map.of()))
            .purge(doomed, Team.LEAD);
      }

      assertThat(left).noneMatch(Files::exists);
      assertThat(List.of(running, wanted)).allMatch(Files::exists);
    }
  }

  @Test
  void aPurgeWaitsForAModelThatIsAtWorkButNotForDictation() throws IOException {
    try (Project project = Team.project(folder.resolve("project"))) {
      Case doomed = add(project, "a");
      project.store().bin().delete(doomed.id(), Team.LEAD);
      Path job = Files.createDirectory(project.jobs().resolve(JOB + "1"));
      PurgeCase purge =
          new PurgeCase(project, new Home(folder), new PretrainedWeights(folder, Map.of()));

      try (ProcessLock parent = new JobFolder(job).adopt().orElseThrow()) {
        assertThatThrownBy(() -> purge.purge(doomed, Team.LEAD))
            .hasMessageContainingAll("at work", job.toString());
      }
      JobFolder dictation =
          JobFolder.create(
              project.jobs(),
              new JobOrder(
                  new Job.TakeDictation(Pretrained.WHISPER_BASE),
                  Compute.automatic(),
                  project.derived(),
                  Map.of()));
      try (ProcessLock parent = dictation.adopt().orElseThrow()) {
        purge.purge(doomed, Team.LEAD);
      }

      assertThat(project.store().bin().all()).singleElement().matches(Bin.Entry::isPurged);
    }
  }

  @Test
  void anotherCaseWithTheSameVideoKeepsItsFramesButNotThePurgedCasesDraft() {
    try (Project project = Team.project(folder.resolve("project"))) {
      Case doomed = add(project, "a");
      project.store().bin().delete(doomed.id(), Team.LEAD);
      Case twin =
          Case.create(new CaseLabel("twin"), Team.PROCEDURE, Team.OSATS).withParts(doomed.parts());
      project.store().cases().save(twin, Team.LEAD);
      Path frames = written(frames(project, twin));
      Path answers = written(project.answersAbout(CaseVideo.of(twin).fingerprint()));

      new PurgeCase(project, new Home(folder), new PretrainedWeights(folder, Map.of()))
          .purge(doomed, Team.LEAD);

      assertThat(answers).doesNotExist();
      assertThat(frames).exists();
    }
  }

  private Case add(Project project, String label) {
    VideoPart video =
        new VideoPart(folder.resolve(label + ".mp4"), label.repeat(64), Time.ofSeconds(1), 1, 1, 1);
    Case subject =
        Case.create(new CaseLabel(label), Team.PROCEDURE, Team.OSATS).withParts(List.of(video));
    project.store().cases().save(subject, Team.LEAD);
    return subject;
  }

  private static Path frames(Project project, Case subject) {
    return project.derivedFrom(CaseVideo.of(subject).fingerprint()).resolve("frames.rgb");
  }

  private static Path written(Path file) {
    AtomicFile.write(file, "private");
    return file;
  }
}
