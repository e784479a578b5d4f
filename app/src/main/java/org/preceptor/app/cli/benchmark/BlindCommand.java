package org.preceptor.app.cli.benchmark;

import java.util.Map;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "blind",
    description = "Hides trainees, other raters and models in the window and in packages.")
final class BlindCommand extends ProjectAction {
  enum Switch {
    ON,
    OFF
  }

  @Parameters(
      index = "1",
      paramLabel = "on|off",
      description = "Whether the project is in blind mode.")
  Switch state;

  @Override
  public void run(Project project, Terminal terminal) {
    boolean blind = state == Switch.ON;
    project.store().assignments().setBlind(blind);
    terminal.result(Map.of("blind", blind), "Blind mode is " + (blind ? "on." : "off."));
  }
}
