package org.preceptor.app.workflow.project.upkeep;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.download.PretrainedWeights;
import org.preceptor.app.files.Folders;
import org.preceptor.app.home.Home;
import org.preceptor.app.jobs.CaseVideo;
import org.preceptor.app.jobs.RunRecord;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.cases.AddVideos;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.project.Backups;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.RescuedEdits;
import org.preceptor.app.workflow.project.sample.AddDrills;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseId;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.text.InputFiles;

/** Removes a deleted case for good, and finds what still holds it. */
public final class PurgeCase {
  private final Project project;
  private final Store store;
  private final Home home;
  private final TrainingRuns runs;
  private final Leftovers leftovers;

  public PurgeCase(Project project, Home home, PretrainedWeights weights) {
    this.project = project;
    this.store = project.store();
    this.home = home;
    this.leftovers = new Leftovers(project, home);
    this.runs = new TrainingRuns(project, weights);
  }

  /** What purging would do, to be agreed to first. */
  public String warning(Case subject) {
    List<Path> copies = ownVideos(subject);
    return "Purging %s removes its phases, scores, text, history and cached pictures, and cannot be undone. %s"
        .formatted(
            subject.label(),
            copies.isEmpty()
                ? "No video file is removed."
                : "The project's own copy of its video goes too:  "
                    + copies.stream().map(InputFiles::name).collect(Collectors.joining(", "))
                    + ".");
  }

  /** The files go first, so that a purge that is cut short can be run again. */
  public void purge(Case deleted, Author editor) {
    if (store.cases().find(deleted.id()).isPresent()) {
      throw new BadInputException(deleted.label() + " has been brought back meanwhile.");
    }
    Optional<Path> job = leftovers.jobAtWork(runs.all());
    if (job.isPresent()) {
      throw new BadInputException(
          "A model is at work on this project's cases, in %s. Purge once it has finished, or stop it."
              .formatted(job.get()));
    }
    for (Path path : filesOf(deleted)) {
      remove(path);
    }
    store.bin().purge(deleted.id(), editor);
  }

  public List<RemainingCopy> holders(CaseId id) {
    return Stream.of(backups(id), snapshots(id), releases(id), models(id))
        .flatMap(Function.identity())
        .toList();
  }

  /** If that leaves the project without a backup, it gets a new one. */
  public void remove(List<RemainingCopy> holders) {
    holders.forEach(each -> each.removal().run());
    if (project.backups().all().isEmpty()) {
      project.backups().refresh();
    }
  }

  private List<Path> filesOf(Case subject) {
    List<Path> files = new ArrayList<>(ownVideos(subject));
    files.addAll(project.features().filesOf(subject));
    files.addAll(RescuedEdits.filesAbout(subject.id(), home));
    subject.parts().forEach(part -> files.add(project.unfinishedCopyOf(part)));
    if (subject.hasVideo()) {
      // Another case with the same video would keep it.
      files.add(project.answersAbout(CaseVideo.of(subject).fingerprint()));
    }
    files.addAll(leftovers.jobs(runs.all()));
    files.addAll(leftovers.caches(besides(subject.id())));
    return files;
  }

  /** Deleted cases are among them. */
  private List<Case> besides(CaseId id) {
    return project.everyCase().stream().filter(other -> !other.id().equals(id)).toList();
  }

  /**
   * Those that Preceptor put in the project's folder, and that no other case has, deleted or not.
   */
  private List<Path> ownVideos(Case subject) {
    Set<String> shared =
        besides(subject.id()).stream()
            .flatMap(other -> other.parts().stream().map(VideoPart::fingerprint))
            .collect(Collectors.toSet());
    return subject.parts().stream()
        .filter(part -> !shared.contains(part.fingerprint()))
        .filter(part -> isWithin(project.videos(), part.path()) && RelinkVideos.isInPlace(part))
        .filter(part -> wasMadeHere(part, subject))
        .map(VideoPart::path)
        .toList();
  }

  /** A copy is named after its own fingerprint, as no recorder's file is. */
  private static boolean wasMadeHere(VideoPart part, Case subject) {
    return AddVideos.isCopy(part)
        || MergePackages.isUnpacked(part)
        || (subject.synthetic() && AddDrills.isFilmed(part));
  }

  private Stream<RemainingCopy> backups(CaseId id) {
    Backups backups = project.backups();
    return backups.holding(id).stream()
        .map(
            each ->
                new RemainingCopy(
                    RemainingCopy.Kind.BACKUP, each.name(), () -> backups.remove(each)));
  }

  private Stream<RemainingCopy> snapshots(CaseId id) {
    return runs.all().stream()
        .filter(run -> run.job().origin().used(id))
        .map(
            run ->
                new RemainingCopy(RemainingCopy.Kind.SNAPSHOT, run.name(), () -> discard(run, id)));
  }

  /** A run that went on after the purge has cached the case's frames again. */
  private void discard(TrainingRun run, CaseId purged) {
    runs.discard(run);
    leftovers.caches(besides(purged)).forEach(PurgeCase::remove);
  }

  private Stream<RemainingCopy> releases(CaseId id) {
    return store.releases().holding(id).stream()
        .map(
            name ->
                new RemainingCopy(
                    RemainingCopy.Kind.RELEASE, name, () -> store.releases().erase(name)));
  }

  private Stream<RemainingCopy> models(CaseId id) {
    return new Models(project)
        .list().models().stream()
            .filter(model -> !model.starter())
            .filter(
                model ->
                    RunRecord.in(model.folder()).filter(run -> run.origin().used(id)).isPresent())
            .map(
                model ->
                    new RemainingCopy(
                        RemainingCopy.Kind.MODEL, model.name(), () -> remove(model.folder())));
  }

  /** A video's path has had its links followed, which the project's may not have. */
  private static boolean isWithin(Path folder, Path file) {
    try {
      Path inProject = Objects.requireNonNull(folder.getParent()).toRealPath();
      return file.toRealPath().startsWith(inProject.resolve(InputFiles.name(folder)));
    } catch (IOException absent) {
      return false;
    }
  }

  private static void remove(Path path) {
    Folders.discard(path);
    if (Files.exists(path)) {
      throw new BadInputException(
          path + " could not be removed. Close whatever is using it, and try again.");
    }
  }
}
