package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.preceptor.app.video.VideoFile;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Coverage;
import org.preceptor.store.domain.Names;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.VideoPart;
import org.preceptor.store.domain.timeline.Time;
import org.preceptor.store.exchange.marks.ImportedMarks;
import org.preceptor.store.exchange.marks.MarkFiles;
import org.preceptor.store.exchange.marks.MarkSource;
import org.preceptor.store.exchange.phases.PhaseFile;
import org.preceptor.store.text.InputFiles;

/**
 * Reads the files of one import of marks, and remembers what they offered even if one is refused.
 */
final class MarkReading {
  /** Labels often run a frame or a sample past the end of their video. */
  private static final Time SLACK = Time.ofSeconds(1);

  private final Store store;
  private final ImportMarks.Request request;
  private final FrameClocks clocks;
  private final List<String> notes = new ArrayList<>();
  private final Set<String> formats = new LinkedHashSet<>();
  private final List<PhaseFile> tiered = new ArrayList<>();
  private final Map<String, LabelPreview.Label> labels = new LinkedHashMap<>();

  MarkReading(Store store, ImportMarks.Request request) {
    this.store = store;
    this.request = request;
    clocks = new FrameClocks(store.cases(), request.fps());
  }

  /** What the files say about each case, on its own clock and in its lanes. */
  List<ImportedMarks> cases() {
    Map<String, ImportedMarks> cases = new LinkedHashMap<>();
    for (Path file :
        request.paths().stream()
            .flatMap(path -> MarkFiles.under(path).stream())
            .distinct()
            .toList()) {
      for (ImportedMarks each : read(file)) {
        requireWithinVideo(each, file);
        cases.merge(
            each.label().key(), each.onCaseClock(), (earlier, next) -> joined(earlier, next, file));
      }
    }
    if (cases.isEmpty()) {
      throw MarkFiles.holdsNone(request.paths().get(0));
    }
    return List.copyOf(cases.values());
  }

  /** A sentence for each thing that the user should check. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  LabelPreview preview(List<LabelPreview.Timeline> timelines, Outcome outcome) {
    return new LabelPreview(
        List.copyOf(formats),
        LabelPreview.tiers(tiered),
        LabelPreview.subjects(tiered),
        clocks.neededRate(),
        List.of(),
        LabelPreview.inOrder(labels.values()),
        outcome instanceof Outcome.Ready ? timelines : List.of(),
        outcome);
  }

  private List<ImportedMarks> read(Path file) {
    MarkSource source =
        new MarkSource(
            file,
            new MarkSource.Destination(request.choices(), clocks, this::procedureOf, tiered::add));
    List<ImportedMarks> worded = MarkFiles.read(source, formats::add);
    if (worded.isEmpty()) {
      if (request.paths().contains(file)) {
        throw MarkFiles.holdsNone(file);
      }
      notes.add(file + " holds no marks, and was left out.");
    }
    notes.addAll(source.notes());
    for (ImportedMarks each : worded) {
      Procedure procedure = procedureOf(each.label());
      for (String word : source.wordsOf(each)) {
        labels.putIfAbsent(
            Names.key(word),
            LabelPreview.Label.ofMarks(word, procedure, LabelPreview.Unmatched.ASKED));
      }
    }
    return worded.stream().map(source::inLanes).filter(each -> !each.marks().isEmpty()).toList();
  }

  private Procedure procedureOf(CaseLabel label) {
    return store
        .cases()
        .find(label)
        .map(Case::procedure)
        .orElseGet(store.settings()::defaultProcedure);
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

  static String mismatch(ImportedMarks marks, Time length) {
    return "The marks of %s run to %s, but its video ends at %s."
            .formatted(marks.label(), marks.marks().end().clock(), length.clock())
        + (marks.countsFrames()
            ? " If frame numbers count at another rate, give it with --fps."
            : "");
  }
}
