package org.preceptor.app.cli.models;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.ExportModel;
import org.preceptor.app.workflow.models.ImportModel;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.models.PlainCard;
import org.preceptor.app.workflow.models.SavedModel;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that read a model's card, and pass a model between projects. */
final class ModelFileCommands {
  private ModelFileCommands() {}

  @Command(
      name = "show",
      description = "Shows a model's card: what it is valid for, and how far to trust it.")
  static final class Show extends ProjectAction {
    @Parameters(index = "1", paramLabel = "MODEL", description = "The model's name.")
    String name;

    @Override
    public void run(Project project, Terminal terminal) {
      SavedModel model = new Models(project).require(name);
      PlainCard card = PlainCard.of(model.card());
      terminal.result(
          card,
          Stream.of(
                  "%s, a %s\n".formatted(model.name(), card.kind()),
                  card.verdict()
                      + "\n"
                      + card.cautions().stream()
                          .map(each -> "- " + each + "\n")
                          .collect(Collectors.joining()),
                  table(card.facts()),
                  table(card.figures()))
              .collect(Collectors.joining("\n")));
    }

    private static String table(List<PlainCard.Line> lines) {
      return Columns.of("", lines, line -> List.of(line.title(), line.value()));
    }
  }

  @Command(name = "export", description = "Writes a model as one file, without its training data.")
  static final class Export extends ProjectAction {
    @Parameters(index = "1", paramLabel = "MODEL", description = "The model's name.")
    String name;

    @Option(
        names = "--out",
        paramLabel = "FILE",
        description = "The file to write. The default is MODEL" + ExportModel.ENDING + ".")
    Optional<Path> out = Optional.empty();

    record Result(String model, Path file, List<String> warnings, List<String> rareWords) {}

    @Override
    public void run(Project project, Terminal terminal) {
      SavedModel model = new Models(project).require(name);
      ExportModel.Disclosure disclosure = new ExportModel(project).disclosure(model);
      disclosure.warnings().forEach(terminal::note);
      disclosure.lines().forEach(terminal::note);
      if (disclosure.holdsNarratives()
          && !terminal.confirm(model.name() + " holds words from narratives. Export it?")) {
        throw new CancellationException();
      }
      Result result =
          new Result(
              model.name(),
              out.orElse(Path.of(model.name() + ExportModel.ENDING)).toAbsolutePath(),
              disclosure.warnings(),
              disclosure.rareWords());
      ComputeOptions.runAsUsual(
          terminal,
          controls -> {
            new ExportModel(project)
                .run(
                    model,
                    Destination.of(project, result.file(), terminal::confirm),
                    controls.monitor());
            return result;
          });
      terminal.result(result, "Wrote %s to %s.".formatted(result.model(), result.file()));
    }
  }

  @Command(name = "import", description = "Adds a model from a file that Preceptor exported.")
  static final class Import extends ProjectAction {
    @Parameters(index = "1", paramLabel = "FILE", description = "The model's file.")
    Path file;

    @Option(names = "--name", paramLabel = "MODEL", description = "Another name for it.")
    Optional<String> name = Optional.empty();

    @Override
    public void run(Project project, Terminal terminal) {
      ImportModel.Imported imported =
          ComputeOptions.runAsUsual(
              terminal, controls -> new ImportModel(project).run(file, name, controls.monitor()));
      imported.notes().forEach(terminal::note);
      terminal.result(
          ModelsCommand.Entry.of(imported.model(), new Models(project)),
          "Imported %s. %s"
              .formatted(imported.model().name(), PlainCard.of(imported.model().card()).verdict()));
    }
  }
}
