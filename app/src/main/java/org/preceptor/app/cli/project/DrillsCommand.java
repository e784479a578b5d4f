package org.preceptor.app.cli.project;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.sample.AddDrills;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "drills", description = "Adds synthetic drills, labelled and assessed.")
final class DrillsCommand extends Action {
  @Parameters(paramLabel = "PROJECT", description = "The project's folder; made if it is new.")
  Path folder;

  @Option(names = "--count", paramLabel = "N", description = "How many (6 by default).")
  int count = 6;

  @Option(names = "--seed", paramLabel = "S", description = "Which series (1 by default).")
  long seed = 1;

  record Result(Path project, List<String> added) {}

  @Override
  public void run(Terminal terminal) {
    AddDrills.checkCount(count);
    AddDrills.Listener progress =
        (done, total) -> terminal.progress().update("Drawing drills", (double) done / total);
    try (Project project = AddDrills.openOrCreate(folder)) {
      List<String> ids =
          new AddDrills(project)
              .run(count, seed, progress).stream().map(added -> added.label().text()).toList();
      String what =
          count == 1
              ? "the synthetic drill " + ids.get(0)
              : "the synthetic drills " + ids.get(0) + ".." + ids.get(count - 1);
      terminal.result(
          new Result(project.folder(), ids), "Added " + what + " to " + project.folder() + ".");
    }
  }
}
