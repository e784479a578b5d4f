package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.List;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.cases.trainees.ExportProgress;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "curve",
    description = "Writes a trainee's learning curve as a picture or a spreadsheet.")
final class ExportCurveCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "TRAINEE", description = "The trainee's name.")
  String trainee;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The .png, .svg, .xlsx or .csv file to write.")
  Path out;

  @Option(
      names = "--series",
      paramLabel = "N",
      description = "Which procedure and rubric, from 1 (default: the one with most cases).")
  int series = 1;

  @Option(names = "--unsigned", description = "Count unsigned work too, such as imported scores.")
  boolean unsigned;

  @Override
  public void run(Project project, Terminal terminal) {
    Destination file = Destination.of(project, out, terminal::confirm);
    ExportProgress.write(project, trainee, series, unsigned, file).forEach(terminal::note);
    ExportCommand.print(terminal, List.of(out));
  }
}
