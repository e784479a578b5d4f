package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.exchange.ImportFeatures;
import org.preceptor.app.workflow.exchange.ImportPhases;
import org.preceptor.app.workflow.exchange.ImportResult;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.app.workflow.exchange.Outcome;
import org.preceptor.app.workflow.exchange.UndoImport;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Imports phases, marks, scores or features. An import is all or nothing.",
    subcommands = {
      ImportCommand.Phases.class,
      ImportMarksCommand.class,
      ImportCommand.Scores.class,
      ImportCommand.FeatureTables.class,
      ImportCommand.ListImports.class,
      ImportCommand.Undo.class
    })
final class ImportCommand {
  @Command(name = "phases", description = "Imports phase labels, in whichever format they are.")
  static final class Phases extends FrameFilesAction {
    @Mixin SheetOptions sheet;

    @Option(
        names = "--rater",
        required = true,
        paramLabel = "NAME",
        description = "Who labelled them, unless they name several raters.")
    String rater;

    @Mixin TierOptions tiers;

    @Option(
        names = "--procedure",
        paramLabel = "NAME|FILE",
        description = "The procedure that the labels belong to (default: each case's).")
    Optional<String> procedure;

    @Option(
        names = "--first-phase",
        paramLabel = "0|1",
        description = "The number of the first phase, where phases are numbers and none is 0.")
    Optional<Integer> firstPhase;

    @Option(names = "--new-procedure", description = "Make the phases from the files' labels.")
    boolean newProcedure;

    @Override
    public void run(Project project, Terminal terminal) {
      var choices = tiers.with(caseId, sheet, firstPhase);
      var request =
          new ImportPhases.Request(paths, new Author.Person(rater), fps, phases(), choices);
      ImportPhases importer = new ImportPhases(project);
      print(
          terminal,
          "Tracks",
          sheet.dryRun
              ? rehearsed(importer.preview(request).outcome(), terminal)
              : importer.run(request));
    }

    private ImportPhases.Phases phases() {
      if (procedure.isEmpty()) {
        return newProcedure
            ? new ImportPhases.Phases.FromLabels()
            : new ImportPhases.Phases.OfEachCase();
      }
      if (newProcedure) {
        throw new BadInputException("Pass either --procedure or --new-procedure.");
      }
      return new ImportPhases.Phases.Of(procedure.get());
    }
  }

  @Command(
      name = "scores",
      description = "Imports a CSV or XLSX sheet with a row for each case and rater.")
  static final class Scores extends ProjectAction {
    @Parameters(index = "1", paramLabel = "FILE", description = "The sheet.")
    Path file;

    @Mixin SheetOptions sheet;

    @Option(
        names = "--rater",
        paramLabel = "NAME",
        description = "The rater of rows that name none.")
    Optional<String> rater;

    @Option(
        names = "--rubric",
        paramLabel = "NAME|FILE",
        description = "The rubric that it follows (default: the project's).")
    Optional<String> rubric;

    @Override
    public void run(Project project, Terminal terminal) {
      var request =
          new ImportScores.Request(
              file,
              rater.map(Author.Person::new),
              rubric,
              sheet.mappingWith(sheet.columns),
              sheet.answers.with(Optional.empty()));
      ImportScores importer = new ImportScores(project);
      print(
          terminal,
          "Assessments",
          sheet.dryRun
              ? rehearsed(importer.preview(request).outcome(), terminal)
              : importer.run(request));
    }
  }

  @Command(name = "features", description = "Imports per-frame features, as tables or .npy files.")
  static final class FeatureTables extends FrameFilesAction {

    @Option(
        names = "--name",
        required = true,
        paramLabel = "NAME",
        description = "What to call them, for train phases --features.")
    String name;

    @Override
    public void run(Project project, Terminal terminal) {
      var request = new ImportFeatures.Request(paths, name, caseId, fps);
      ImportFeatures importer = new ImportFeatures(project, terminal.rater());
      print(terminal, "Tables of features", importer.run(request));
    }
  }

  @Command(name = "list", description = "Lists the imports that can be undone.")
  static final class ListImports extends ProjectAction {
    record Entry(long number, String time, String description) {}

    @Override
    public void run(Project project, Terminal terminal) {
      List<Entry> entries =
          new UndoImport(project)
              .candidates().stream()
                  .map(
                      each ->
                          new Entry(each.number(), Spelling.of(each.time()), each.description()))
                  .toList();
      List<List<String>> rows = new ArrayList<>(List.of(List.of("NUMBER", "TIME", "IMPORT")));
      entries.forEach(
          each -> rows.add(List.of(Long.toString(each.number()), each.time(), each.description())));
      terminal.result(Map.of("imports", entries), Columns.of("", rows));
    }
  }

  @Command(name = "undo", description = "Takes back an import of phases, marks or scores.")
  static final class Undo extends ProjectAction {
    @Parameters(
        index = "1",
        arity = "0..1",
        paramLabel = "NUMBER",
        description = "Its number in \"import list\" (default: the latest).")
    Optional<Long> number;

    @Override
    public void run(Project project, Terminal terminal) {
      UndoImport.Result result = new UndoImport(project).run(number, terminal.rater());
      result.notes().forEach(terminal::note);
      terminal.result(result, result.sentence());
    }
  }

  static ImportResult rehearsed(Outcome outcome, Terminal terminal) {
    if (outcome instanceof Outcome.Refused refused) {
      throw new BadInputException(refused.reason());
    }
    terminal.note("This is a dry run: nothing was imported.");
    return ((Outcome.Ready) outcome).result();
  }

  static void print(Terminal terminal, String things, ImportResult result) {
    result.notes().forEach(terminal::note);
    terminal.result(result, result.sentence(things));
  }
}
