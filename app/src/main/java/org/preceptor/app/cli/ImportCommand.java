package org.preceptor.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.preceptor.app.workflow.exchange.ImportFeatures;
import org.preceptor.app.workflow.exchange.ImportPhases;
import org.preceptor.app.workflow.exchange.ImportResult;
import org.preceptor.app.workflow.exchange.ImportScores;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.Author;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description = "Imports phases, scores or features. An import is all or nothing.",
    subcommands = {
      ImportCommand.Phases.class,
      ImportCommand.Scores.class,
      ImportCommand.FeatureTables.class
    })
final class ImportCommand {
  @Command(name = "phases", description = "Imports phase labels, such as Cholec80's.")
  static final class Phases extends ProjectAction {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "FILE|FOLDER",
        description = "Files, or folders to search.")
    List<Path> paths;

    @Option(
        names = "--rater",
        required = true,
        paramLabel = "NAME",
        description = "Who labelled them.")
    String rater;

    @Option(
        names = "--case",
        paramLabel = "ID",
        description = "The case (default: the file's stem without -phase).")
    Optional<String> caseId;

    @Option(
        names = "--fps",
        paramLabel = "N",
        description = "The rate that frame numbers count in (default: the video's).")
    Optional<Double> fps;

    @Option(names = "--new-procedure", description = "Make the phases from the files' labels.")
    boolean newProcedure;

    @Override
    void run(Project project, Terminal terminal) {
      var request =
          new ImportPhases.Request(paths, new Author.Person(rater), caseId, fps, newProcedure);
      print(terminal, "Tracks", new ImportPhases(project).run(request));
    }
  }

  @Command(
      name = "scores",
      description = "Imports a CSV or XLSX sheet with a row for each case and rater.")
  static final class Scores extends ProjectAction {
    @Parameters(index = "1", paramLabel = "FILE", description = "The sheet.")
    Path file;

    @Option(
        names = "--rater",
        paramLabel = "NAME",
        description = "The rater of rows that name none.")
    Optional<String> rater;

    @Override
    void run(Project project, Terminal terminal) {
      print(
          terminal,
          "Assessments",
          new ImportScores(project).run(file, rater.map(Author.Person::new)));
    }
  }

  @Command(name = "features", description = "Imports per-frame features, as tables or .npy files.")
  static final class FeatureTables extends ProjectAction {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "FILE|FOLDER",
        description = "Files, or folders to search.")
    List<Path> paths;

    @Option(
        names = "--name",
        required = true,
        paramLabel = "NAME",
        description = "What to call them, for train phases --features.")
    String name;

    @Option(
        names = "--case",
        paramLabel = "ID",
        description = "The case (default: the file's stem without -tool or -features).")
    Optional<String> caseId;

    @Option(
        names = "--fps",
        paramLabel = "N",
        description = "The rate of frame numbers, or of an array's rows (default: the video's).")
    Optional<Double> fps;

    @Override
    void run(Project project, Terminal terminal) {
      var request = new ImportFeatures.Request(paths, name, caseId, fps);
      ImportFeatures importer = new ImportFeatures(project, terminal.home().settings().rater());
      print(terminal, "Tables of features", importer.run(request));
    }
  }

  private static void print(Terminal terminal, String things, ImportResult result) {
    result.notes().forEach(terminal::note);
    terminal.result(
        result,
        "%s: %d added, %d replaced, %d unchanged."
                .formatted(things, result.added(), result.replaced(), result.unchanged())
            + (result.newCases().isEmpty()
                ? ""
                : " New cases, without video: " + result.newCases().size() + "."));
  }
}
