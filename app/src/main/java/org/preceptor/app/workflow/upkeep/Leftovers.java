package org.preceptor.app.workflow.upkeep;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.video.IndexCache;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.store.domain.Case;

/**
 * Finds files that nothing needs and that cannot be told apart by case: what a crash has left, and
 * caches of videos that no case has any longer.
 */
record Leftovers(Project project, Home home) {

  /** The folders of jobs that have ended, but for those of training that can be resumed. */
  List<Path> jobs(List<TrainingRun> resumable) {
    return Stream.concat(otherJobs(project.jobs(), resumable), otherJobs(home.jobs(), resumable))
        .filter(JobFolder::isAbandoned)
        .map(JobFolder::path)
        .toList();
  }

  /** The folder of a job that is at work on the project's cases, and may be filling the cache. */
  Optional<Path> jobAtWork(List<TrainingRun> resumable) {
    return otherJobs(project.jobs(), resumable)
        .filter(job -> !job.isAbandoned())
        .map(JobFolder::path)
        .findFirst();
  }

  /** All of the cache but the starter models and what these cases can use. */
  List<Path> caches(List<Case> remaining) {
    IndexCache indexes = new IndexCache(project.cache());
    Set<Path> kept = new HashSet<>(Set.of(project.starters(), project.derived(), indexes.folder()));
    for (Case subject : remaining) {
      if (subject.hasVideo()) {
        kept.add(project.derivedFrom(CaseVideo.of(subject).fingerprint()));
        subject.parts().forEach(part -> kept.add(indexes.entry(part.fingerprint())));
      }
    }
    return Stream.of(project.cache(), project.derived(), indexes.folder())
        .flatMap(folder -> Folders.entries(folder).stream())
        .filter(entry -> !kept.contains(entry))
        .toList();
  }

  private static Stream<JobFolder> otherJobs(Path jobs, List<TrainingRun> besides) {
    return Folders.entries(jobs).stream()
        .filter(Files::isDirectory)
        .map(JobFolder::new)
        .filter(folder -> besides.stream().map(TrainingRun::folder).noneMatch(folder::equals));
  }
}
