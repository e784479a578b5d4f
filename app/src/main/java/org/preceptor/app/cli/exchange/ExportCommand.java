package org.preceptor.app.cli.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.exchange.ExportMarks;
import org.preceptor.app.workflow.exchange.ExportPhases;
import org.preceptor.app.workflow.exchange.ExportScores;
import org.preceptor.app.workflow.project.Destination;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.review.ExportReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description =
        "Writes phases, marks, scores, reports, feedback, curves, clips, lessons or timelines.",
    subcommands = {
      ExportCommand.Phases.class,
      ExportCommand.Marks.class,
      ExportCommand.Scores.class,
      ExportCommand.Report.class,
      ExportCurveCommand.class,
      ShareCommands.OfFeedback.class,
      ShareCommands.OfClip.class,
      ShareCommands.OfLesson.class,
      ShareCommands.OfTimeline.class
    })
final class ExportCommand {
  /** What the exports of one author's work have in common. */
  abstract static class ByAuthor extends ProjectAction {
    @Option(
        names = "--author",
        required = true,
        paramLabel = "NAME",
        description =
            "A rater, or a model: its latest run or, for phases, \"NAME (online)\" or \"NAME (whole"
                + " case)\".")
    String author;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "FOLDER",
        description = "Where to write.")
    Path out;

    @Option(
        names = "--cases",
        paramLabel = "CASES",
        description = "Which cases (default: all that the author has labelled).")
    Optional<String> cases;

    @Option(
        names = "--fps",
        paramLabel = "N",
        description = "The rate that frame numbers count in (default: the video's).")
    Optional<Double> fps;

    void export(
        Project project,
        Terminal terminal,
        String format,
        Function<ExportPhases.Request, ExportPhases.Result> workflow) {
      ExportPhases.Result result =
          workflow.apply(
              new ExportPhases.Request(
                  author, format, Destination.of(project, out, terminal::confirm), cases, fps));
      result.notes().forEach(terminal::note);
      print(terminal, result.files());
    }
  }

  @Command(name = "phases", description = "Writes one rater's or one model's phases.")
  static final class Phases extends ByAuthor {
    @Option(
        names = "--format",
        required = true,
        paramLabel = "F",
        description = "cholec80, csv, xlsx, elan, label-studio or webvtt.")
    String format;

    @Override
    public void run(Project project, Terminal terminal) {
      export(project, terminal, format, new ExportPhases(project)::run);
    }
  }

  @Command(name = "marks", description = "Writes one rater's or one model's marks.")
  static final class Marks extends ByAuthor {
    @Option(
        names = "--format",
        required = true,
        paramLabel = "F",
        description = "csv, cholec80, coco or, for a model, sightings.")
    String format;

    @Override
    public void run(Project project, Terminal terminal) {
      export(project, terminal, format, new ExportMarks(project)::run);
    }
  }

  @Command(name = "scores", description = "Writes people's scores and narratives as a spreadsheet.")
  static final class Scores extends ProjectAction {
    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE",
        description = "The .csv or .xlsx file to write.")
    Path out;

    @Option(names = "--cases", paramLabel = "CASES", description = "Which cases (default: all).")
    Optional<String> cases;

    @Override
    public void run(Project project, Terminal terminal) {
      new ExportScores(project).write(Destination.of(project, out, terminal::confirm), cases);
      print(terminal, List.of(out));
    }
  }

  @Command(name = "report", description = "Writes a case's report as a PDF or one HTML page.")
  static final class Report extends ProjectAction {
    @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
    String id;

    @Option(
        names = "--out",
        required = true,
        paramLabel = "FILE",
        description = "The .pdf or .html file to write.")
    Path out;

    @Mixin ReportVersion version = new ReportVersion();

    @Override
    public void run(Project project, Terminal terminal) {
      new ExportReport(project)
          .write(version.of(project, id, terminal), Destination.of(project, out, terminal::confirm))
          .forEach(terminal::note);
      print(terminal, List.of(out));
    }
  }

  static void print(Terminal terminal, List<Path> files) {
    terminal.result(
        Map.of("files", files),
        files.stream().map(file -> "Wrote " + file).collect(Collectors.joining("\n")));
  }
}
