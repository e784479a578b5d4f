package org.preceptor.app.cli;

import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.upkeep.CheckProject;
import picocli.CommandLine.Command;

@Command(name = "check", description = "Verifies the database, the models and the videos' links.")
final class CheckCommand extends ProjectAction {
  @Override
  void run(Project project, Terminal terminal) {
    CheckProject.Result result = CheckProject.run(project, terminal.progress()::update);
    result.problems().forEach(terminal::reject);
    terminal.result(result, result.sentence());
  }
}
