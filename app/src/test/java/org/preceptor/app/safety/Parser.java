package org.preceptor.app.safety;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.preceptor.app.files.Folders;
import org.preceptor.app.video.FrameReader;
import org.preceptor.app.video.Picture;
import org.preceptor.app.video.Recording;
import org.preceptor.app.video.Size;
import org.preceptor.app.workflow.benchmark.Team;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.models.ImportModel;
import org.preceptor.app.workflow.models.PlainCard;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.models.evaluate.ReportPairs;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.inference.api.DeviceChoice;
import org.preceptor.inference.api.Engine;
import org.preceptor.inference.api.MemoryBudget;
import org.preceptor.inference.api.Monitor;
import org.preceptor.inference.api.RefusedException;
import org.preceptor.inference.backbone.ClipEncoders;
import org.preceptor.inference.engine.TorchEngine;
import org.preceptor.inference.nn.Scope;
import org.preceptor.inference.text.PretrainedLanguage;
import org.preceptor.inference.weights.WeightFiles;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.CaseLabel;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.exchange.CaseNames;
import org.preceptor.store.exchange.FrameClock;
import org.preceptor.store.exchange.features.FeatureFormats;
import org.preceptor.store.exchange.phases.ImportedPhases;
import org.preceptor.store.exchange.phases.ImportedProcedure;
import org.preceptor.store.exchange.phases.KnownCases;
import org.preceptor.store.exchange.phases.PhaseChoices;
import org.preceptor.store.exchange.readers.PhaseReaders;
import org.preceptor.store.exchange.readers.PhaseSource;
import org.preceptor.store.exchange.sheets.CaseSheet;
import org.preceptor.store.exchange.sheets.ScoreSheet;
import org.preceptor.store.exchange.table.Mapping;
import org.preceptor.store.exchange.table.TableFile;
import org.preceptor.store.text.TextFile;
import org.preceptor.store.text.TypedDate;
import org.preceptor.store.text.TypedTimes;

/** Each way in for a file from outside. One that reads a model is given any file of its folder. */
enum Parser {
  PHASES(Parser::phases),
  SCORES(
      (file, project) ->
          ScoreSheet.read(
              TableFile.read(file),
              Team.OSATS,
              Optional.of(Team.A),
              Mapping.NONE,
              CaseNames.none())),
  CASES((file, project) -> CaseSheet.read(TableFile.read(file))),
  FEATURES((file, project) -> FeatureFormats.read(file, FrameClock.at(25))),
  REPORTS((file, project) -> ReportPairs.read(file, file)),
  PROCEDURE((file, project) -> Definitions.procedure(file.toString())),
  RUBRIC((file, project) -> Definitions.rubric(file.toString())),
  TIME(
      (file, project) -> {
        String text = TextFile.read(file).text();
        Stream.of(TypedTimes.Unit.values())
            .forEach(unit -> new TypedTimes(List.of(text), false).parse(text, unit));
      }),
  DATE((file, project) -> TypedDate.parse(TextFile.read(file).text())),
  VIDEO(Parser::video),
  PACKAGE((file, project) -> undone(project, () -> merge(file, project))),
  MODEL_FILE((file, project) -> undone(project, () -> importModel(file, project))),
  WEIGHTS(
      (file, project) -> {
        try (WeightFiles weights = WeightFiles.open(file.getParent());
            Scope scope = Scope.open()) {
          weights.read("w", weights.shape("w"));
        }
      }),
  LANGUAGE_MODEL(
      (file, project) ->
          PretrainedLanguage.open(
                  file.getParent(), MemoryBudget.mainMemory(), MemoryBudget.Use.DRAFTING)
              .close()),
  CLIP_ENCODER((file, project) -> ClipEncoders.open(file.getParent()).close()),
  PHASE_MODEL((file, project) -> engine(project).openPhaseModel(file.getParent()).close()),
  REPORT_MODEL(
      (file, project) -> engine(project).openReportModel(file.getParent(), Map.of()).close());

  private static final Monitor UNWATCHED = (activity, fraction) -> {};

  @SuppressWarnings("ImmutableEnumChecker") // None of them holds any state.
  private final BiConsumer<Path, Project> reading;

  Parser(BiConsumer<Path, Project> reading) {
    this.reading = reading;
  }

  /** The words of its refusal, or nothing if it was read. Any other exception is a fault. */
  Optional<String> refusal(Path file, Project project) {
    try {
      reading.accept(file, project);
      return Optional.empty();
    } catch (BadInputException | RefusedException refused) {
      return Optional.of(refused.getMessage());
    }
  }

  private static void phases(Path file, Project project) {
    KnownCases none =
        new KnownCases() {
          @Override
          public Optional<FrameClock> given() {
            return Optional.of(FrameClock.at(25));
          }

          @Override
          public FrameClock clock(CaseLabel label, Optional<FrameClock> stated) {
            return stated.orElse(FrameClock.at(25));
          }
        };
    List<ImportedPhases> cases =
        PhaseReaders.read(PhaseSource.open(file, PhaseChoices.NONE, none))
            .chosen(PhaseChoices.NONE);
    Procedure made = ImportedProcedure.of(cases, List.of());
    cases.forEach(each -> each.place(made));
  }

  private static void video(Path file, Project project) {
    Recording recording = Recording.open(List.of(file));
    recording.parts().get(0).asPart();
    try (FrameReader reader = new FrameReader(recording)) {
      for (int frame : List.of(recording.frameCount() - 1, recording.frameCount() / 2)) {
        reader.read(
            recording.frameAt(recording.rangeOf(frame).start()),
            new Picture(new Size(64, 32), Picture.Layout.BGRA));
      }
    }
  }

  private static void merge(Path file, Project project) {
    new MergePackages(project, Team.LEAD).merge(List.of(file), UNWATCHED);
    for (Case each : project.store().cases().all()) {
      project.store().work().on(each.id()).reference();
    }
  }

  private static void importModel(Path file, Project project) {
    SavedModel model = new ImportModel(project).run(file, Optional.empty(), UNWATCHED).model();
    PlainCard.of(model.card());
    Folders.discard(model.folder());
  }

  private static Engine engine(Project project) {
    return new TorchEngine(
        DeviceChoice.parse("cpu"),
        1,
        project.folder().resolve("cache"),
        weights -> project.folder());
  }

  /** Leaves the store as it was, so that one file's fate does not depend on those before it. */
  private static void undone(Project project, Runnable change) {
    try {
      project
          .store()
          .inTransaction(
              () -> {
                change.run();
                throw new Undo();
              });
    } catch (Undo expected) {
      // The transaction has been rolled back.
    }
  }

  private static final class Undo extends RuntimeException {}
}
