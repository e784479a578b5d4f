package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.Optional;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.exchange.ExportMarks;
import org.preceptor.app.workflow.exchange.ExportPhases;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "marks", description = "Writes one rater's or one model's marks.")
final class ExportMarksCommand extends ProjectAction {
  @Option(
      names = "--author",
      required = true,
      paramLabel = "NAME",
      description = "A rater, or a model.")
  String author;

  @Option(
      names = "--format",
      required = true,
      paramLabel = "F",
      description = "csv, cholec80, coco or, for a model, sightings.")
  String format;

  @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "Where to write.")
  Path out;

  @Option(
      names = "--cases",
      paramLabel = "CASES",
      description = "Which cases (default: all that the author has marked).")
  Optional<String> cases;

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "The rate that frame numbers count in (default: the video's).")
  Optional<Double> fps;

  @Override
  public void run(Project project, Terminal terminal) {
    ExportPhases.Result result =
        new ExportMarks(project)
            .run(
                new ExportPhases.Request(
                    author, format, Destination.of(project, out, terminal::confirm), cases, fps));
    result.notes().forEach(terminal::note);
    ExportCommand.print(terminal, result.files());
  }
}
