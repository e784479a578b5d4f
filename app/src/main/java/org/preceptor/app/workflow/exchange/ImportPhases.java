package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.AuthoredTrack;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Store;
import org.preceptor.store.domain.Time;
import org.preceptor.store.domain.TimeRange;
import org.preceptor.store.domain.Track;
import org.preceptor.store.exchange.ImportedPhases;
import org.preceptor.store.exchange.ImportedProcedure;
import org.preceptor.store.exchange.PhaseFiles;
import org.preceptor.store.exchange.PhaseFormats;
import org.preceptor.store.text.TextFile;

/** Imports files of phase labels as one rater's tracks. */
public final class ImportPhases {
  /** Labels often run a frame or a sample past the end of their video. */
  private static final Time SLACK = Time.ofSeconds(1);

  private final Store store;

  /**
   * What to import.
   *
   * @param paths files, and folders to search for them
   * @param caseId the case, when it is not to be the file's stem without {@code -phase}
   * @param fps the rate that frame numbers count in, when it is not the video's
   * @param newProcedure whether to make the phases from the files' labels
   */
  public record Request(
      List<Path> paths,
      Author.Person rater,
      Optional<String> caseId,
      Optional<Double> fps,
      boolean newProcedure) {}

  public ImportPhases(Project project) {
    this.store = project.store();
  }

  /** Imports everything or, if any file is at fault, nothing. */
  public ImportResult run(Request request) {
    return Import.run(store, () -> read(request), (cases, done) -> save(cases, request, done));
  }

  private List<ImportedPhases> read(Request request) {
    List<Path> files =
        request.paths().stream()
            .flatMap(path -> PhaseFiles.under(path).stream())
            .distinct()
            .toList();
    FrameClocks clocks = new FrameClocks(store.cases(), request.fps());
    Map<String, Path> sources = new HashMap<>();
    List<ImportedPhases> cases = new ArrayList<>();
    for (Path file : files) {
      TextFile text = TextFile.read(file);
      CaseLabel named =
          request.caseId().map(CaseLabel::new).orElseGet(() -> PhaseFiles.caseOf(file));
      for (ImportedPhases each : PhaseFormats.read(text, named, clocks)) {
        Path other = sources.put(each.label().key(), file);
        if (other != null) {
          throw new BadInputException(
              "%s and %s are both about the case %s.".formatted(other, file, each.label()));
        }
        cases.add(each);
      }
    }
    return cases;
  }

  private void save(List<ImportedPhases> cases, Request request, Import done) {
    Optional<Procedure> made =
        request.newProcedure()
            ? Optional.of(ImportedProcedure.of(cases, store.definitions().procedures()))
            : Optional.empty();
    for (ImportedPhases each : cases) {
      Case found = done.findOrStart(each.label());
      Case subject = made.map(found::withProcedure).orElse(found);
      Track track = fitted(each, subject, done);
      store.cases().save(subject, request.rater());
      done.count(store.work().byPeopleOn(subject.id()).trackBy(request.rater()), track);
      store.work().save(subject.id(), new AuthoredTrack(request.rater(), track));
    }
    made.ifPresent(procedure -> adopt(procedure, done));
  }

  private void adopt(Procedure procedure, Import done) {
    done.note(
        "The procedure \"%s\" has the phases %s."
            .formatted(procedure.id(), String.join(", ", procedure.phaseIds())));
    if (store.cases().all().stream().allMatch(each -> each.procedure().equals(procedure))) {
      store.settings().setDefaults(procedure, store.settings().defaultRubric());
    }
  }

  /** Labels that do not fit their video are the only sign of a wrong frame rate. */
  private static Track fitted(ImportedPhases phases, Case subject, Import done) {
    Track track = phases.under(subject.procedure());
    if (track.isEmpty()) {
      throw new BadInputException(
          "The file for " + subject.label() + " has frames, but no phases.");
    }
    if (!subject.hasVideo()) {
      return track;
    }
    Time end = subject.duration();
    String mismatch =
        "The phases of %s run to %s, but its video ends at %s. If frame numbers count at another rate, give it with --fps."
            .formatted(subject.label(), track.end().clock(), end.clock());
    if (phases.lastStated().isAfter(end.plus(SLACK))) {
      throw new BadInputException(mismatch);
    }
    if (track.end().seconds() < end.seconds() / 2) {
      done.note(mismatch);
    }
    return TimeRange.between(end, track.end()).map(track::clear).orElse(track);
  }
}
