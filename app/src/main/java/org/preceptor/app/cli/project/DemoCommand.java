package org.preceptor.app.cli.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.preceptor.app.cli.terminal.Action;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.cli.terminal.ComputeOptions;
import org.preceptor.app.cli.terminal.Display;
import org.preceptor.app.cli.terminal.Terminal;
import org.preceptor.app.draw.shape.Percent;
import org.preceptor.app.workflow.project.sample.Demo;
import org.preceptor.app.workflow.project.sample.DrillResult;
import org.preceptor.store.domain.DraftReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "demo", description = "Makes a sample of synthetic drills, and analyses it.")
final class DemoCommand extends Action {
  @Parameters(
      arity = "0..1",
      paramLabel = "PROJECT",
      description = "Where to keep the sample. The default is in PRECEPTOR_HOME.")
  Optional<Path> folder = Optional.empty();

  @Option(names = "--no-window", description = "Do not open the window afterwards.")
  boolean noWindow;

  @Mixin ComputeOptions compute;

  record Entry(
      String id,
      Optional<Double> accuracy,
      Optional<Integer> trueOverall,
      OptionalDouble predictedOverall) {
    static Entry of(DrillResult drill) {
      return new Entry(
          drill.id(),
          drill.accuracy().map(share -> 100 * share),
          drill.trueOverall(),
          drill.report().map(DraftReport::overall).orElse(OptionalDouble.empty()));
    }

    List<String> row() {
      return List.of(
          id,
          accuracy.map(percent -> Percent.of(percent / 100)).orElse("-"),
          trueOverall.map(String::valueOf).orElse("-"),
          predictedOverall.isPresent()
              ? String.format(Locale.ROOT, "%.1f", predictedOverall.getAsDouble())
              : "-");
    }
  }

  record Result(Path project, boolean synthetic, Path timeline, Path report, List<Entry> cases) {}

  @Override
  public void run(Terminal terminal) {
    Path where = folder.orElseGet(() -> Demo.usualFolder(terminal.home()));
    Demo.Result made =
        compute.run(terminal, controls -> new Demo(terminal.weights()).run(where, controls));
    made.failures().forEach(terminal::reject);
    made.kept()
        .forEach(
            file -> terminal.note(file + " is left as it was. Delete it to have it made afresh."));
    List<Entry> entries = made.drills().stream().map(Entry::of).toList();
    terminal.result(
        new Result(made.project(), true, made.timeline(), made.report(), entries),
        describe(made, entries));
    if (!noWindow) {
      Optional<String> shown = Optional.of(made.shown().label().text());
      terminal.display().show(new Display.Request(Optional.of(made.project()), shown, Map.of()));
    }
  }

  private static String describe(Demo.Result made, List<Entry> entries) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("DRILL", "PHASES RIGHT", "TRUE RATING", "MODEL'S RATING"));
    entries.forEach(entry -> rows.add(entry.row()));
    List<String> paragraphs = new ArrayList<>();
    paragraphs.add("These drills are synthetic: drawn by Preceptor, and analysed just now.\n");
    paragraphs.add(Columns.of("  ", rows));
    DrillResult shown = made.drills().get(0);
    shown.report().map(report -> draft(shown.id(), report)).ifPresent(paragraphs::add);
    paragraphs.add(
        Columns.of(
            "",
            List.of(
                List.of("Timeline and attention:", made.timeline().toString()),
                List.of("Report:", made.report().toString()),
                List.of("Project:", made.project().toString()))));
    return String.join("\n", paragraphs);
  }

  private static String draft(String id, DraftReport report) {
    return "Draft report on %s, by %s:\n%s%s\n"
        .formatted(
            id,
            report.model().name(),
            report.text().indent(2),
            String.join("\n", report.cautions()));
  }
}
