package org.preceptor.app.cli.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.train.TrainingRun;
import org.preceptor.app.workflow.train.TrainingRuns;
import org.preceptor.inference.api.ModelTask;
import org.preceptor.store.domain.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "runs",
    description = "Lists the training runs that have not finished, or gives one up.",
    subcommands = {RunsCommand.ListRuns.class, RunsCommand.Discard.class})
final class RunsCommand {
  record Entry(
      String model,
      ModelTask kind,
      boolean running,
      double done,
      Optional<String> problem,
      Path folder) {
    List<String> row() {
      return List.of(
          model, kind.id(), Percent.of(done), running ? "running" : problem.orElse("stopped"));
    }
  }

  @Command(name = "list", description = "Lists the unfinished runs, oldest first.")
  static final class ListRuns extends ProjectAction {
    @Override
    public void run(Project project, Terminal terminal) {
      TrainingRuns runs = new TrainingRuns(project, terminal.weights());
      List<TrainingRun> stopped = runs.stopped();
      List<Entry> entries =
          runs.all().stream()
              .map(
                  run ->
                      new Entry(
                          run.name(),
                          run.kind(),
                          stopped.stream().noneMatch(run::is),
                          run.fraction(),
                          run.problem(),
                          run.folder().path()))
              .toList();
      List<List<String>> rows = new ArrayList<>();
      rows.add(List.of("MODEL", "KIND", "DONE", "STATE"));
      entries.forEach(entry -> rows.add(entry.row()));
      terminal.result(
          Map.of("runs", entries),
          entries.isEmpty() ? "No run is unfinished." : Columns.of("", rows));
    }
  }

  @Command(name = "discard", description = "Gives an unfinished run up, with its checkpoints.")
  static final class Discard extends ProjectAction {
    @Parameters(index = "1", paramLabel = "MODEL", description = "The name that it trains under.")
    String name;

    @Override
    public void run(Project project, Terminal terminal) {
      TrainingRuns runs = new TrainingRuns(project, terminal.weights());
      List<TrainingRun> named = runs.all().stream().filter(run -> run.isNamed(name)).toList();
      if (named.isEmpty()) {
        throw new BadInputException(
            "No unfinished run is called \"%s\". See \"preceptor runs list\".".formatted(name));
      }
      named.forEach(runs::discard);
      terminal.result(Map.of("discarded", named.size()), "Gave up " + named.get(0).name() + ".");
    }
  }
}
