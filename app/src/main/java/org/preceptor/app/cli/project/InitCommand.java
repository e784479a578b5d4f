package org.preceptor.app.cli.project;

import java.nio.file.Path;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.UnsafeLocations;
import org.preceptor.store.definition.Definitions;
import org.preceptor.store.domain.Procedure;
import org.preceptor.store.domain.Rubric;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "init", description = "Makes a new project.")
final class InitCommand extends Action {
  @Parameters(paramLabel = "PROJECT", description = "The folder to make it in.")
  Path folder;

  @Option(
      names = "--procedure",
      paramLabel = "NAME|FILE",
      description = "A built-in one, such as cholecystectomy (the default) or drill, or a file.")
  String procedure = "cholecystectomy";

  @Option(
      names = "--rubric",
      paramLabel = "NAME|FILE",
      description = "osats (the default), goals, gears, aixsuture, jigsaws, or a rubric file.")
  String rubric = "osats";

  record Result(Path project, String procedure, String rubric) {}

  @Override
  public void run(Terminal terminal) {
    Procedure phases = Definitions.procedure(procedure);
    Rubric items = Definitions.rubric(rubric);
    try (Project project = Project.create(folder, phases, items)) {
      UnsafeLocations.warning(project.folder()).ifPresent(terminal::note);
      terminal.result(
          new Result(project.folder(), phases.id(), items.id()),
          "Made a project in %s (%s, scored with %s)."
              .formatted(project.folder(), phases.name(), items.name()));
    }
  }
}
