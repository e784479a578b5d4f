package org.preceptor.app.cli.benchmark;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.packages.MergePackages;
import org.preceptor.app.workflow.benchmark.packages.MergeResult;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "merge",
    description = "Merges packages, making the project if they bring its cases.")
final class MergeCommand extends Action {
  @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "PACKAGE|FOLDER",
      description = "What to merge.")
  List<Path> packages;

  @Option(names = "--restore-purged", description = "Bring back cases that were purged here.")
  boolean restorePurged;

  @Override
  public void run(Terminal terminal) {
    try (Project project =
        Project.exists(folder)
            ? Project.open(folder)
            : MergePackages.projectFor(packages.get(0), folder)) {
      MergeResult merged =
          new MergePackages(project, terminal.rater(), restorePurged)
              .merge(packages, terminal.progress()::update);
      merged.leftOut().forEach(terminal::reject);
      terminal.result(merged, merged.inWords());
    }
  }
}
