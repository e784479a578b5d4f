package org.preceptor.app.cli.project;

import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.upkeep.CheckProject;
import picocli.CommandLine.Command;

@Command(name = "check", description = "Verifies the database, the models and the videos' links.")
final class CheckCommand extends ProjectAction {
  @Override
  public void run(Project project, Terminal terminal) {
    CheckProject.Result result = CheckProject.run(project, terminal.progress()::update);
    result.problems().forEach(terminal::reject);
    terminal.result(result, result.sentence());
  }
}
