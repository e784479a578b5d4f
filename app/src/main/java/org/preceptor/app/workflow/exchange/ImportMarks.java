package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.video.VideoFile;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredMarks;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.CaseWork;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.MarkSet;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.Answers;
import org.preceptor.store.exchange.marks.ImportedMarks;
import org.preceptor.store.exchange.marks.MarkFiles;
import org.preceptor.store.exchange.marks.MarkSource;
import org.preceptor.store.text.InputFiles;

/** Imports files of instruments, actions, events and boxes as one rater's marks. */
public final class ImportMarks {
  /** Labels often run a frame or a sample past the end of their video. */
  private static final Time SLACK = Time.ofSeconds(1);

  private final Store store;

  /**
   * What to import.
   *
   * @param paths files, and folders to search for them
   * @param fps the rate that frame numbers count in, when it is not the file's or the video's
   */
  public record Request(
      List<Path> paths,
      Author.Person rater,
      Optional<CaseLabel> caseId,
      Optional<Double> fps,
      Answers answers) {}

  /** What the files say about each case, by its key. */
  private record Found(Map<String, ImportedMarks> cases, List<String> notes) {}

  public ImportMarks(Project project) {
    this.store = project.store();
  }

  /** Imports everything or, if any file is at fault, nothing. */
  public ImportResult run(Request request) {
    String first = InputFiles.name(request.paths.get(0).toAbsolutePath().normalize());
    int more = request.paths.size() - 1;
    return Import.run(
        store,
        "Marks by %s from %s"
            .formatted(request.rater.name(), more == 0 ? first : first + " and " + more + " more"),
        () -> read(request),
        (found, done) -> {
          found.notes.forEach(done::note);
          found.cases.values().forEach(each -> save(each, request.rater, done));
        });
  }

  private Found read(Request request) {
    var destination =
        new MarkSource.Destination(
            request.caseId,
            request.answers,
            new FrameClocks(store.cases(), request.fps),
            label ->
                store
                    .cases()
                    .find(label)
                    .map(Case::procedure)
                    .orElseGet(store.settings()::defaultProcedure));
    Found found = new Found(new LinkedHashMap<>(), new ArrayList<>());
    for (Path file :
        request.paths.stream()
            .flatMap(path -> MarkFiles.under(path).stream())
            .distinct()
            .toList()) {
      MarkSource source = new MarkSource(file, destination);
      List<ImportedMarks> cases = MarkFiles.read(source);
      if (cases.isEmpty()) {
        if (request.paths.contains(file)) {
          throw MarkFiles.holdsNone(file);
        }
        found.notes.add(file + " holds no marks, and was left out.");
      }
      found.notes.addAll(source.notes());
      for (ImportedMarks each : cases) {
        requireWithinVideo(each, file);
        found.cases.merge(
            each.label().key(), each.onCaseClock(), (earlier, next) -> joined(earlier, next, file));
      }
    }
    if (found.cases.isEmpty()) {
      throw MarkFiles.holdsNone(request.paths.get(0));
    }
    return found;
  }

  /** Marks that do not fit their video are the only sign of a wrong frame rate. */
  private void requireWithinVideo(ImportedMarks marks, Path file) {
    Optional<Time> length =
        marks
            .part()
            .video()
            .map(VideoPart::duration)
            .or(() -> store.cases().find(marks.label()).filter(Case::hasVideo).map(Case::duration));
    if (length.isPresent() && marks.lastStated().isAfter(length.get().plus(SLACK))) {
      throw new BadInputException(mismatch(marks, length.get())).at(InputFiles.name(file));
    }
    if (marks.lastStated().isAfter(VideoFile.LONGEST)) {
      throw new BadInputException(
          "%s runs to %s, beyond the limit of %s."
              .formatted(file, marks.lastStated().clock(), VideoFile.LONGEST.clock()));
    }
  }

  private static ImportedMarks joined(ImportedMarks earlier, ImportedMarks next, Path file) {
    for (Coverage looked : next.marks().coverage()) {
      if (looked.ranges().stream()
          .anyMatch(earlier.marks().lookedFor(looked.laneLabel(), looked.layer())::overlaps)) {
        throw new BadInputException(
            "%s and an earlier file both give the %s of %s in the same time of %s. Import one of them, or each under its own rater."
                .formatted(file, Names.key(looked.layer().name()), looked.label(), next.label()));
      }
    }
    return new ImportedMarks(
        earlier.part(),
        earlier.marks().plus(next.marks()),
        earlier.lastStated().max(next.lastStated()),
        earlier.countsFrames() || next.countsFrames());
  }

  private void save(ImportedMarks imported, Author.Person rater, Import done) {
    Case subject = done.findOrStart(imported.label());
    MarkSet marks = imported.marks();
    if (subject.hasVideo()) {
      if (imported.countsFrames() && marks.end().seconds() < subject.duration().seconds() / 2) {
        done.note(mismatch(imported, subject.duration()));
      }
      marks = marks.until(subject.duration());
      long late =
          imported.marks().marks().stream()
              .filter(mark -> !mark.start().isBefore(subject.duration()))
              .count();
      if (late > 0) {
        done.note(
            "%s: marks that start at or after the end of its video were left out (%d)."
                .formatted(subject.label(), late));
      }
    }
    store.cases().save(subject, rater);
    CaseWork work = store.work().byPeopleOn(subject.id());
    MarkSet before = work.marksBy(rater);
    MarkSet after = done.unlessSigned(work, rater, before, before.updatedBy(marks));
    done.count(!after.equals(before.plus(marks)) || after.equals(before), after.equals(before));
    store.work().save(subject.id(), new AuthoredMarks(rater, after));
  }

  private static String mismatch(ImportedMarks marks, Time length) {
    return "The marks of %s run to %s, but its video ends at %s."
            .formatted(marks.label(), marks.marks().end().clock(), length.clock())
        + (marks.countsFrames()
            ? " If frame numbers count at another rate, give it with --fps."
            : "");
  }
}
