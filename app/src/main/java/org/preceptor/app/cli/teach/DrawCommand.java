package org.preceptor.app.cli.teach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ProjectAction;
import org.preceptor.app.cli.terminal.Seconds;
import org.preceptor.app.cli.terminal.Spelling;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.workflow.project.Project;
import org.preceptor.app.workflow.teach.MarkUp;
import org.preceptor.store.domain.BadInputException;
import org.preceptor.store.domain.Case;
import org.preceptor.store.domain.Spot;
import org.preceptor.store.domain.Stroke;
import org.preceptor.store.domain.teaching.Sketchbook;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "draw",
    description = "Lists what is drawn on a case, draws on one of its frames, or erases.")
final class DrawCommand extends ProjectAction {
  @Parameters(index = "1", paramLabel = "CASE", description = "The case's id.")
  String id;

  @ArgGroup(exclusive = false)
  @Nullable NewStroke stroke;

  @Option(
      names = "--erase",
      paramLabel = "FROM-TO",
      description = "Erase what is drawn in these seconds.")
  Optional<String> erase;

  /** What to draw. */
  static final class NewStroke {
    @Option(
        names = "--at",
        required = true,
        paramLabel = "SECONDS",
        description = "Draw on the frame showing then.")
    double at;

    @Option(
        names = "--tool",
        required = true,
        paramLabel = "TOOL",
        description = "pen, arrow, ellipse, text or spotlight.")
    Stroke.Tool tool = Stroke.Tool.PEN;

    @Option(
        names = "--points",
        required = true,
        split = ",",
        paramLabel = "X,Y",
        description =
            "Each from 0 to 1, from the top left: a path, a tail and a tip, two corners, or where"
                + " text starts.")
    List<Double> points = new ArrayList<>();

    @Option(names = "--text", paramLabel = "TEXT", description = "What the text tool writes.")
    String text = "";

    @Option(
        names = "--ink",
        paramLabel = "COLOUR",
        description = "yellow (the default), cyan or white.")
    Stroke.Ink ink = Stroke.Ink.YELLOW;

    Stroke on(Case subject) {
      if (points.size() % 2 != 0) {
        throw new BadInputException("--points takes pairs of numbers, such as 0.1,0.2,0.5,0.5.");
      }
      List<Spot> path =
          IntStream.range(0, points.size() / 2)
              .mapToObj(pair -> new Spot(points.get(2 * pair), points.get(2 * pair + 1)))
              .toList();
      return new Stroke(Seconds.moment(subject, at), tool, ink, path, text);
    }
  }

  record Entry(double time, String tool, String ink, List<Spot> points, String text) {}

  @Override
  public void run(Project project, Terminal terminal) {
    Case subject = project.requireCase(id);
    Sketchbook book =
        new MarkUp(project, subject.id(), terminal.rater())
            .draw(
                old -> {
                  Sketchbook kept =
                      erase.map(range -> old.erased(Seconds.range(subject, range))).orElse(old);
                  return stroke == null ? kept : kept.with(stroke.on(subject));
                });
    List<Entry> entries =
        book.strokes().stream()
            .map(
                each ->
                    new Entry(
                        each.moment().seconds(),
                        Spelling.of(each.tool()),
                        Spelling.of(each.ink()),
                        each.path(),
                        each.text()))
            .toList();
    terminal.result(
        Map.of("drawings", entries),
        entries.isEmpty()
            ? "Nothing is drawn on " + subject.label() + "."
            : Columns.of("", entries, each -> List.of("" + each.time(), each.tool(), each.text())));
  }
}
