package org.preceptor.app.workflow.models.analyse;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.preceptor.app.download.Consent;
import org.preceptor.app.jobs.Cancellation;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Compute;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobEvent;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.video.NumberedVideos;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.Causality;
import org.preceptor.inference.api.LocalLanguage;
import org.preceptor.inference.api.PhaseFindings;

class PastAnswersTest {
  private static final JobControls CONTROLS =
      new JobControls(Compute.automatic(), Consent.WITHHELD, progress -> {}, new Cancellation());
  private static final JobEvent FOUND =
      new JobEvent.Timeline("one", new PhaseFindings(List.of(), List.of("A caution.")));

  private final List<JobEvent> heard = new ArrayList<>();
  @TempDir Path folder;
  private Project project;
  private Path video;
  private Path weights;
  private Job.Subject subject;

  @BeforeEach
  void analyseOnce() throws IOException {
    project = Team.project(folder.resolve("project"));
    video = NumberedVideos.write(folder.resolve("one.mp4"), 0, 5);
    weights =
        Files.writeString(Files.createDirectory(folder.resolve("model")).resolve("weights"), "old");
    subject =
        new Job.Subject(
            new CaseVideo("one", List.of(VideoFile.open(video).asPart()), List.of()),
            Optional.of(folder.resolve("model")),
            Optional.empty());
    PastAnswers first = answers();
    assertThat(first.settle(job(Causality.ALLOWED), CONTROLS).subjects()).containsExactly(subject);
    first.event(FOUND);
    heard.clear();
  }

  @AfterEach
  void close() {
    project.close();
  }

  @Test
  void theSameQuestionIsAnsweredWithoutAJob() {
    assertThat(left(job(Causality.ALLOWED))).isEmpty();
    assertThat(heard).containsExactly(FOUND);
  }

  @Test
  void anotherQuestionIsNot() {
    assertThat(left(job(Causality.NONE))).hasSize(1);
    assertThat(
            left(new Job.Analyse(List.of(subject), Causality.ALLOWED, Map.of("prompt", "Other"))))
        .hasSize(1);
    assertThat(heard).isEmpty();
  }

  @Test
  void aChangedModelIsRunAgain() throws IOException {
    Files.writeString(weights, "newer");
    assertThat(left(job(Causality.ALLOWED))).hasSize(1);
  }

  @Test
  void aChangedLanguageModelBehindALinkIsRunAgain() throws IOException {
    Path real = Files.createDirectory(folder.resolve("language"));
    Path tokenizer = Files.writeString(real.resolve("tokenizer.json"), "old");
    Path reports = Files.createDirectory(folder.resolve("reports"));
    new LocalLanguage(Files.createSymbolicLink(folder.resolve("link"), real).toString())
        .write(reports);
    Job.Analyse draft =
        new Job.Analyse(
            List.of(new Job.Subject(subject.source(), Optional.empty(), Optional.of(reports))),
            Causality.ALLOWED,
            Map.of());
    PastAnswers first = answers();
    first.settle(draft, CONTROLS);
    first.event(FOUND);
    assertThat(left(draft)).isEmpty();

    Files.writeString(tokenizer, "newer");

    assertThat(left(draft)).hasSize(1);
  }

  @Test
  void aMissingVideoIsLeftForTheJobToReport() throws IOException {
    Files.delete(video);
    assertThat(left(job(Causality.ALLOWED))).hasSize(1);
  }

  @Test
  void aJobThatStoppedBetweenItsTwoModelsIsRunAgain() {
    Job.Analyse both =
        new Job.Analyse(
            List.of(new Job.Subject(subject.source(), subject.phaseModel(), subject.phaseModel())),
            Causality.ALLOWED,
            Map.of());
    PastAnswers stopped = answers();
    stopped.settle(both, CONTROLS);
    stopped.event(FOUND);
    assertThat(left(both)).hasSize(1);
  }

  private List<Job.Subject> left(Job.Analyse job) {
    return answers().settle(job, CONTROLS).subjects();
  }

  private Job.Analyse job(Causality hindsight) {
    return new Job.Analyse(List.of(subject), hindsight, Map.of());
  }

  private PastAnswers answers() {
    return new PastAnswers(
        project,
        new JobRunner.Observer() {
          @Override
          public void event(JobEvent event) {
            heard.add(event);
          }
        });
  }
}
