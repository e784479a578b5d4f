package org.preceptor.app.workflow.benchmark.packages;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.cases.RelinkVideos;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.Scratch;
import org.preceptor.app.workflow.teach.redact.RedactedVideos;
import org.preceptor.inference.api.Monitor;
import org.preceptor.store.domain.Assessment;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.Work;
import org.preceptor.store.domain.benchmark.Assignment;
import org.preceptor.store.domain.benchmark.Blinding;
import org.preceptor.store.domain.history.SignedReport;
import org.preceptor.store.domain.history.Version;
import org.preceptor.store.domain.teaching.Redaction;

/** One package while it is being put together. Closing it removes any videos made for it. */
final class PackageDraft implements AutoCloseable {
  private final List<Procedure> procedures = new ArrayList<>();
  private final List<Rubric> rubrics = new ArrayList<>();
  private final List<Manifest.Entry> entries = new ArrayList<>();
  private final Map<String, Path> files = new LinkedHashMap<>();
  private final Project project;
  private final Scratch scratch;

  PackageDraft(Project project, Scratch scratch) {
    this.project = project;
    this.scratch = scratch;
  }

  void add(
      Case shown,
      List<Manifest.Video> videos,
      Redaction redaction,
      Optional<Assignment> duty,
      List<Version> work) {
    entries.add(
        new Manifest.Entry(
            shown.id(),
            shown.label(),
            place(shown.procedure(), procedures),
            place(shown.rubric(), rubrics),
            shown.details(),
            shown.synthetic(),
            videos,
            redaction,
            duty.map(Assignment::task),
            duty.map(Assignment::lanes).orElse(List.of()),
            duty.filter(Assignment::unsubmitted).isPresent(),
            work,
            signed(shown, work)));
  }

  /**
   * The reports that the signatures in the work stand under, with no more than the package holds.
   */
  private List<SignedReport> signed(Case shown, List<Version> work) {
    boolean named = !shown.label().equals(Blinding.code(shown.id()));
    List<Work> sent = work.stream().map(Version::work).toList();
    return project.store().signedReports().of(shown.id()).stream()
        .filter(
            report ->
                sent.stream()
                    .anyMatch(each -> each instanceof Assessment scored && report.seals(scored)))
        .map(report -> report.toSend(named))
        // Work that was begun from a model names it, and goes only where it is sent anyway.
        .filter(
            report ->
                report.work().byPeople().stream()
                    .allMatch(
                        each ->
                            each instanceof Assessment
                                || Blinding.maySend(each, report.rater())
                                || sent.contains(each)))
        .toList();
  }

  /** The case's own files, byte for byte. */
  List<Manifest.Video> encloseOriginals(Case subject) {
    for (VideoPart part : subject.parts()) {
      if (!RelinkVideos.isInPlace(part)) {
        throw new BadInputException(
            "The video of %s is not at %s. Find it, or send the package without videos."
                .formatted(subject.label(), part.path()));
      }
    }
    return subject.parts().stream().map(this::enclose).toList();
  }

  /** New files on the case's own clock, under its masks and with no sound or metadata. */
  List<Manifest.Video> encloseRedacted(Case subject, Monitor monitor) {
    return new RedactedVideos(project)
        .copy(subject, scratch.folder(), monitor).stream()
            .map(copy -> enclose(VideoFile.open(copy).asPart()))
            .toList();
  }

  void write(
      Path file,
      Manifest.Direction direction,
      Author.Person rater,
      boolean blind,
      Monitor monitor) {
    Optional<String> instructions =
        Optional.of(project.store().assignments().instructions())
            .filter(text -> direction == Manifest.Direction.OUT && !text.isEmpty());
    PackageFile.write(
        file,
        new Manifest(
            Manifest.FORMAT, direction, rater, blind, instructions, procedures, rubrics, entries),
        files,
        monitor);
  }

  @Override
  public void close() {
    scratch.close();
  }

  private Manifest.Video enclose(VideoPart part) {
    Manifest.Video video = Manifest.Video.of(part, true);
    files.put(video.fileName(), part.path());
    return video;
  }

  private static <T> int place(T version, List<T> known) {
    if (!known.contains(version)) {
      known.add(version);
    }
    return known.indexOf(version);
  }
}
