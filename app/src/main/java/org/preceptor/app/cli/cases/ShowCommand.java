package org.preceptor.app.cli.cases;

import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.store.domain.CaseWork;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Shows a case's phases, marks, scores and draft report.")
final class ShowCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
  String id;

  @Option(names = "--withheld", description = "Show the draft even if its model failed its checks.")
  boolean withheld;

  @Override
  public void run(Project project, Terminal terminal) {
    CaseWork work = project.store().work().on(project.requireCase(id).id());
    terminal.result(
        CaseDocument.of(work, project.features().duration(work)), CaseText.of(work, withheld));
  }
}
