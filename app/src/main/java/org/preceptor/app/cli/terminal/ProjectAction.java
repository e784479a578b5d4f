package org.preceptor.app.cli.terminal;

import java.nio.file.Path;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.project.UnsafeLocations;
import picocli.CommandLine.Parameters;

/** A command whose first parameter is an existing project, which is open while it runs. */
public abstract class ProjectAction extends Action {
  @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
  public Path folder;

  public abstract void run(Project project, Terminal terminal) throws Exception;

  @Override
  public final void run(Terminal terminal) throws Exception {
    try (Project project = Project.open(folder)) {
      UnsafeLocations.warning(project.folder()).ifPresent(terminal::note);
      run(project, terminal);
      project.backups().refresh().ifPresent(terminal::note);
    }
  }
}
