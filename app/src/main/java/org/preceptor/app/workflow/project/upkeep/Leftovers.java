package org.preceptor.app.workflow.project.upkeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.Job;
import org.preceptor.app.jobs.JobFolder;
import org.preceptor.app.video.IndexCache;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.text.InputFiles;

/**
 * Finds files that nothing needs and that cannot be told apart by case: what a crash has left, and
 * caches of videos that no case has any longer.
 */
record Leftovers(Project project, Home home) {
  private static final String RANDOM = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}";
  private static final String UNFINISHED = "\\." + RANDOM + "\\.(part|partial)";

  // The names that Preceptor gives. Whatever else lies in these folders is somebody's own.
  private static final Pattern JOB = Pattern.compile("\\d{8}-\\d{6}-\\d{10,20}");
  private static final Pattern STAGED =
      Pattern.compile("(import|export|package)-" + RANDOM + "|" + RANDOM + "\\.mp4|" + UNFINISHED);
  private static final Pattern DERIVED = Pattern.compile("[0-9a-f]{24}");
  private static final Pattern INDEX = Pattern.compile("[0-9a-f]{64}|" + UNFINISHED);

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
        .filter(job -> !job.isAbandoned() && !takesDictation(job))
        .map(JobFolder::path)
        .findFirst();
  }

  /**
   * What Preceptor has put in the cache, but for the starter models and what these cases can use.
   */
  List<Path> caches(List<Case> remaining) {
    IndexCache indexes = new IndexCache(project.cache());
    Set<Path> kept = new HashSet<>();
    for (Case subject : remaining) {
      if (subject.hasVideo()) {
        kept.add(project.derivedFrom(CaseVideo.of(subject).fingerprint()));
        subject.parts().forEach(part -> kept.add(indexes.entry(part.fingerprint())));
      }
    }
    return Stream.of(
            named(project.cache(), STAGED),
            named(project.derived(), DERIVED),
            named(indexes.folder(), INDEX))
        .flatMap(entries -> entries)
        .filter(entry -> !kept.contains(entry))
        .toList();
  }

  /** Such a job waits for many minutes with nothing to do, and never touches the cache. */
  private static boolean takesDictation(JobFolder folder) {
    try {
      return folder.readOrder().job() instanceof Job.TakeDictation;
    } catch (IOException | BadInputException unreadable) {
      return false;
    }
  }

  private static Stream<JobFolder> otherJobs(Path jobs, List<TrainingRun> besides) {
    return named(jobs, JOB)
        .filter(Files::isDirectory)
        .map(JobFolder::new)
        .filter(folder -> besides.stream().map(TrainingRun::folder).noneMatch(folder::equals));
  }

  private static Stream<Path> named(Path folder, Pattern name) {
    return Folders.entries(folder).stream()
        .filter(entry -> name.matcher(InputFiles.name(entry)).matches());
  }
}
