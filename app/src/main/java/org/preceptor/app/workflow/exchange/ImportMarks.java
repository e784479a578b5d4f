package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.timeline.Track;
import org.preceptor.store.exchange.marks.ImportedMarks;
import org.preceptor.store.exchange.phases.PhaseChoices;

/** Imports files of instruments, actions, events and boxes as one rater's marks. */
public final class ImportMarks {
  private final Store store;

  /**
   * What to import.
   *
   * @param paths files, and folders to search for them
   * @param fps the rate that frame numbers count in, when it is not the file's or the video's
   */
  public record Request(
      List<Path> paths, Author.Person rater, Optional<Double> fps, PhaseChoices choices) {}

  public ImportMarks(Project project) {
    this.store = project.store();
  }

  /** Imports everything or, if any file is at fault, nothing. */
  public ImportResult run(Request request) {
    MarkReading reading = new MarkReading(store, request);
    return Import.run(
        store,
        "Marks by %s from %s".formatted(request.rater.name(), Import.namesOf(request.paths)),
        reading::cases,
        (cases, done) -> save(cases, reading, request.rater, done));
  }

  /** What {@link #run} would do, and what the user could choose. It changes nothing. */
  public LabelPreview preview(Request request) {
    MarkReading reading = new MarkReading(store, request);
    List<LabelPreview.Timeline> timelines = new ArrayList<>();
    Outcome outcome =
        Outcome.of(
            () -> {
              List<ImportedMarks> cases = reading.cases();
              return Import.rehearse(
                  store, done -> timelines.addAll(save(cases, reading, request.rater, done)));
            });
    return reading.preview(timelines, outcome);
  }

  private List<LabelPreview.Timeline> save(
      List<ImportedMarks> cases, MarkReading reading, Author.Person rater, Import done) {
    reading.notes().forEach(done::note);
    List<LabelPreview.Timeline> saved = new ArrayList<>();
    for (ImportedMarks each : cases) {
      Case subject = done.findOrStart(each.label());
      if (each.countsFrames() && each.marks().end().seconds() < subject.duration().seconds() / 2) {
        done.note(MarkReading.mismatch(each, subject.duration()));
      }
      MarkSaving.Change change = new MarkSaving(store, rater, done).save(subject, each.marks());
      boolean same = change.after().equals(change.before());
      done.count(same || !change.after().equals(change.before().plus(change.imported())), same);
      saved.add(
          new LabelPreview.Timeline(
              subject,
              rater,
              Track.EMPTY,
              change.imported().comments().size(),
              change.imported().withoutFeedback()));
    }
    return saved;
  }
}
