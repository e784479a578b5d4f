package org.preceptor.app.workflow.models;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainModel;
import org.preceptor.inference.api.ModelCard;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.inference.api.Preset;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Score;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.domain.timeline.TimeRange;
import org.preceptor.store.domain.timeline.Track;

/** A project of cholecystectomies for planning with. Its videos are empty, and its models cards. */
public final class Ward implements AutoCloseable {
  public static final Author RATER = new Author.Person("rater-a");

  public final Project project;
  public final Models models;
  public final TrainModel trainer;

  public Ward(Path folder) {
    project =
        Project.create(
            folder, Definitions.procedure("cholecystectomy"), Definitions.rubric("osats"));
    models = new Models(project);
    trainer = new TrainModel(project, new PretrainedWeights(folder.resolve("downloads"), Map.of()));
  }

  public Case withoutVideo(String label) {
    return save(
        Case.create(
            new CaseLabel(label),
            project.store().settings().defaultProcedure(),
            project.store().settings().defaultRubric()));
  }

  /** A case of ten seconds. */
  public Case withVideo(String label) {
    try {
      Path file = Files.createFile(project.folder().resolve(label + ".mp4"));
      VideoPart part = new VideoPart(file, label, Time.ofSeconds(10), 250, 64, 64);
      return save(withoutVideo(label).withParts(List.of(part)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Case labelled(String label) {
    Case subject = withVideo(label);
    Track track = Track.EMPTY.set(TimeRange.ofSeconds(2, 10), "Preparation");
    project.store().work().save(subject.id(), new AuthoredTrack(RATER, track));
    return subject;
  }

  public Case assessed(Case subject) {
    Assessment work = Assessment.blank(RATER).withOverall(Score.of(4)).withNarrative("Test text.");
    project.store().work().save(subject.id(), work);
    return subject;
  }

  public Case save(Case subject) {
    project.store().cases().save(subject, RATER);
    return subject;
  }

  /** Adds a model as a finished training run would. */
  public SavedModel trained(
      String name, ModelTask kind, String procedure, int version, String rubric)
      throws IOException {
    return trained(
        name, kind, new ModelCard.Scope(procedure, version, rubric, 1, false), Optional.empty());
  }

  public SavedModel trained(
      String name, ModelTask kind, ModelCard.Scope scope, Optional<String> features)
      throws IOException {
    Path result = Files.createTempDirectory(project.jobs(), "result");
    new ModelCard(
            ModelCard.FORMAT,
            name,
            kind,
            Preset.TINY,
            scope,
            Map.of(),
            List.of(),
            features,
            Optional.empty(),
            new ModelCard.Snapshot(Instant.EPOCH, 1, List.of(), List.of()),
            Map.of(),
            List.of(),
            "none")
        .write(result);
    return models.adopt(result, name);
  }

  public SavedModel trained(String name, ModelTask kind) throws IOException {
    return trained(name, kind, "cholecystectomy", 1, "osats");
  }

  @Override
  public void close() {
    project.close();
  }
}
