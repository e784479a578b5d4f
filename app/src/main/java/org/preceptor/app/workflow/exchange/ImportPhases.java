package org.preceptor.app.workflow.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.api.Store;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.LaneMatching;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.ImportedProcedure;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.phases.PhaseNumbers;

/**
 * Imports files of phase labels as raters' tracks. What is no phase becomes their marks if it fits
 * a lane, and else their comments.
 */
public final class ImportPhases {
  private final Project project;
  private final Store store;

  /** Which procedure the labels belong to. */
  public sealed interface Phases {
    /** Each case's own, and the project's usual one for a new case. */
    record OfEachCase() implements Phases {}

    /** The one of this name or file. */
    record Of(String procedure) implements Phases {}

    /** One that is made from the files' labels. */
    record FromLabels() implements Phases {}
  }

  /**
   * What to import.
   *
   * @param paths files, and folders to search for them
   * @param rater whose they are, unless they name several raters themselves
   * @param fps the rate that frame numbers count in, when it is not the file's or the video's
   */
  public record Request(
      List<Path> paths,
      Author.Person rater,
      Optional<Double> fps,
      Phases phases,
      PhaseChoices choices) {}

  public ImportPhases(Project project) {
    this.project = project;
    this.store = project.store();
  }

  /** Imports everything or, if any file is at fault, nothing. */
  public ImportResult run(Request request) {
    return Import.run(
        store,
        "Phases by %s from %s".formatted(request.rater().name(), Import.namesOf(request.paths())),
        () -> new PhaseReading(store, request).cases(),
        (cases, done) -> save(cases, request, done, saved -> {}));
  }

  /** What {@link #run} would do, and what the user could choose. It changes nothing. */
  public LabelPreview preview(Request request) {
    PhaseReading reading = new PhaseReading(store, request);
    List<LabelPreview.Label> labels = new ArrayList<>();
    List<LabelPreview.Timeline> timelines = new ArrayList<>();
    Outcome outcome =
        Outcome.of(
            () -> {
              List<PhaseWork> cases = reading.cases();
              labels.addAll(
                  LabelPreview.labels(
                      reading.unmatched(),
                      of -> procedureOf(of, request),
                      request.choices().answers().firstPhase().orElse(0)));
              return Import.rehearse(store, done -> save(cases, request, done, timelines::add));
            });
    return reading.preview(labels, timelines, outcome);
  }

  private Optional<Procedure> procedureOf(CaseLabel label, Request request) {
    if (request.phases() instanceof Phases.FromLabels) {
      return Optional.empty();
    }
    return named(request)
        .or(() -> store.cases().find(label).map(Case::procedure))
        .or(() -> Optional.of(store.settings().defaultProcedure()));
  }

  private Optional<Procedure> named(Request request) {
    return request.phases() instanceof Phases.Of of
        ? Optional.of(project.protocols().procedure(of.procedure()))
        : Optional.empty();
  }

  private void save(
      List<PhaseWork> cases, Request request, Import done, Consumer<LabelPreview.Timeline> saved) {
    List<ImportedPhases> tiers = cases.stream().flatMap(each -> each.parts().stream()).toList();
    Optional<Procedure> made =
        request.phases() instanceof Phases.FromLabels
            ? Optional.of(ImportedProcedure.of(tiers, store.definitions().procedures()))
            : Optional.empty();
    Optional<Procedure> chosen = made.or(() -> named(request));
    int first =
        made.isPresent()
            ? 0
            : PhaseNumbers.first(
                tiers,
                label -> chosen.or(() -> procedureOf(label, request)).orElseThrow(),
                request.choices().answers());
    for (PhaseWork each : cases) {
      Case found = done.findOrStart(each.label());
      Case subject =
          chosen
              .filter(other -> !other.id().equals(found.procedure().id()))
              .map(found::withProcedure)
              .orElse(found);
      each.noteOnRater(request.rater()).ifPresent(done::note);
      List<ImportedPhases> parts =
          each.parts().stream()
              .map(part -> PhaseNumbers.named(part, subject.procedure(), first))
              .toList();
      saved.accept(
          new PhaseSaving(store, each.rater(), new LaneMatching(request.choices().labels()), done)
              .save(parts, subject));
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
}
