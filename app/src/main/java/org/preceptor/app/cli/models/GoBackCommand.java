package org.preceptor.app.cli.models;

import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.models.Models;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "back", description = "Goes back to the model that was in use before this one.")
final class GoBackCommand extends ProjectAction {
  @Mixin KindOptions which;

  @Override
  public void run(Project project, Terminal terminal) {
    Models models = new Models(project);
    ModelsCommand.Entry entry =
        ModelsCommand.Entry.of(models.goBack(which.procedureId(project), which.kind), models);
    terminal.result(entry, entry.name() + " is in use again.");
  }
}
