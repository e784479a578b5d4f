package org.preceptor.app.workflow.train;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.preceptor.app.jobs.CaseFeatures;
import org.preceptor.app.jobs.CaseSource;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.TrainingRequest;

/** Keeps a run's inputs within reach, although the project or its videos may move meanwhile. */
record RunInputs(Project project, JobFolder folder) {
  /** Imported features can be replaced at any time, so the run takes its own. */
  void freeze(Job.Train job) throws IOException {
    for (Job.Example example :
        Stream.concat(job.training().stream(), job.validation().stream()).toList()) {
      if (example.source() instanceof CaseFeatures features) {
        Files.createDirectories(kept());
        try {
          Files.createLink(kept(features), features.file());
        } catch (IOException | UnsupportedOperationException noLinksHere) {
          Files.copy(features.file(), kept(features));
        }
      }
    }
  }

  /** The job, with everything where it is now. */
  Job.Train found(Job.Train job) {
    Map<String, Path> videos = new HashMap<>();
    project.store().cases().all().stream()
        .flatMap(subject -> subject.parts().stream())
        .forEach(part -> videos.put(part.fingerprint(), part.path()));
    return job.relocated(
        source -> found(source, videos),
        parent ->
            new TrainingRequest.Parent(
                parent.name(), new Models(project).require(parent.name()).folder()));
  }

  private CaseSource found(CaseSource source, Map<String, Path> videos) {
    if (source instanceof CaseFeatures features) {
      return Files.exists(kept(features))
          ? new CaseFeatures(
              source.caseId(), kept(features), source.durationMicros(), source.takeovers())
          : source;
    }
    if (!(source instanceof CaseVideo video)) {
      return source;
    }
    return new CaseVideo(
        video.caseId(),
        video.parts().stream()
            .map(part -> part.at(videos.getOrDefault(part.fingerprint(), part.path())))
            .toList(),
        video.takeovers());
  }

  private Path kept() {
    return folder.path().resolve("features");
  }

  private Path kept(CaseFeatures features) {
    return kept().resolve(features.file().getFileName());
  }
}
