package org.preceptor.app.workflow.models.analyse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.UUID;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.HeatFile;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobRunner;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.compute.JobControls;
import org.preceptor.app.workflow.models.compute.ProjectJobs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.HeatMaps;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;

/** Gets a phase model's heat maps for a case, and keeps them in the project's cache. */
public final class MapHeat {
  private final Project project;
  private final PretrainedWeights weights;

  public MapHeat(Project project, PretrainedWeights weights) {
    this.project = project;
    this.weights = weights;
  }

  /** Those that were drawn earlier, by this very model and from this very video. */
  public Optional<HeatMaps> stored(Case subject, String modelName) {
    return file(subject, model(subject, modelName)).read();
  }

  /** Draws them in a job, which looks at the whole video. */
  public HeatMaps draw(Case subject, String modelName, JobControls controls) {
    SavedModel model = model(subject, modelName);
    HeatFile file = file(subject, model);
    new ProjectJobs(project, weights)
        .run(
            new Job.MapHeat(CaseVideo.of(subject), model.folder()),
            model.card().needs(),
            controls,
            new JobRunner.Observer() {
              @Override
              public void collect(Path result) throws IOException {
                Files.createDirectories(folder(project, subject));
                Files.move(
                    HeatFile.in(result).path(), file.path(), StandardCopyOption.REPLACE_EXISTING);
              }
            });
    return file.read().orElseThrow(() -> new IllegalStateException("Cannot read " + file.path()));
  }

  private SavedModel model(Case subject, String name) {
    SavedModel model = new Models(project).require(name);
    if (!model.sees()) {
      throw new BadInputException(
          "The model %s does not look at parts of the picture, so it has no heat map."
              .formatted(model.name()));
    }
    Optional<String> objection = model.objectionTo(subject, project.store().definitions());
    if (objection.isPresent()) {
      throw new BadInputException(objection.get());
    }
    return model;
  }

  /** A model's name can be used again once its folder is deleted, so its run is in the key. */
  private HeatFile file(Case subject, SavedModel model) {
    String key = model.name() + "\n" + model.card().snapshot().trained();
    return new HeatFile(
        folder(project, subject).resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ".gz"));
  }

  private static Path folder(Project project, Case subject) {
    return project.derivedFrom(CaseVideo.of(subject).fingerprint()).resolve("heat-maps");
  }
}
