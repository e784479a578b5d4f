package org.preceptor.app.cli.benchmark;

import java.util.Map;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.benchmark.packages.SettleConflicts;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.history.Conflict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "settle",
    description = "Keeps one version of a conflict. The others stay in the history.")
final class SettleCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "VERSION", description = "As \"conflicts\" lists it.")
  String version;

  @Override
  public void run(Project project, Terminal terminal) {
    Conflict settled = new SettleConflicts(project, terminal.rater()).keep(version);
    terminal.result(
        Map.of("id", settled.subject().label().text(), "version", version),
        "Settled the %s of %s in %s."
            .formatted(settled.noun(), settled.author().name(), settled.subject().label()));
  }
}
