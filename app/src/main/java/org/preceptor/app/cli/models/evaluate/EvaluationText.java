package org.preceptor.app.cli.models.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.workflow.models.evaluate.PhaseEvaluation;
import org.preceptor.inference.metrics.Figures;

/** An evaluation as {@code evaluate phases} prints it for a person. */
final class EvaluationText {
  private static final String INDENT = "  ";
  private static final List<String> GAP = List.of("");

  private EvaluationText() {}

  static String of(PhaseEvaluation result) {
    int count = result.cases().size();
    PhaseEvaluation.Segmental segments = result.segmental();
    List<String> sections =
        new ArrayList<>(
            List.of(
                "%s, %d %s, %s protocol. Figures are in percent; \"-\" has nothing to be measured on.\n"
                    .formatted(
                        result.procedure().name(),
                        count,
                        count == 1 ? "case" : "cases",
                        result.protocol().id()),
                Columns.of(INDENT, figures(result)),
                "Segmental F1 at overlaps of 10, 25 and 50 %%: %s, %s, %s. Edit score: %s.\n"
                    .formatted(
                        percent(segments.f1At10()),
                        percent(segments.f1At25()),
                        percent(segments.f1At50()),
                        percent(segments.edit())),
                "Seconds of each true phase (rows) by predicted phase (columns):\n"
                    + Columns.of(INDENT, confusion(result))));
    for (PhaseEvaluation.Subset subset : result.difficulty()) {
      String phases = subset.phases().isEmpty() ? "none" : String.join(", ", subset.phases());
      sections.add("The baseline's %s phases: %s.".formatted(subset.name(), phases));
    }
    return String.join("\n", sections);
  }

  private static List<List<String>> figures(PhaseEvaluation result) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("", "Accuracy", "Precision", "Recall", "Jaccard"));
    rows.add(row("Overall", result.overall()));
    rows.add(row("Standard deviation", result.deviation()));
    result.clock().ifPresent(clock -> rows.add(row("The clock alone", clock)));
    rows.add(GAP);
    result.phases().forEach(each -> rows.add(row(each.phase(), each.figures())));
    rows.add(GAP);
    for (PhaseEvaluation.Window window : result.transitions()) {
      rows.add(row(window.seconds() + " s around transitions", window.figures()));
    }
    for (PhaseEvaluation.Subset subset : result.difficulty()) {
      rows.add(GAP);
      rows.add(row("On " + subset.name() + " phases", subset.predicted()));
      rows.add(row("The baseline there", subset.baseline()));
    }
    return rows;
  }

  private static List<List<String>> confusion(PhaseEvaluation result) {
    List<String> ids = result.procedure().phaseIds();
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("", IntStream.range(0, ids.size()).mapToObj(Integer::toString)));
    for (int phase = 0; phase < ids.size(); phase++) {
      Stream<String> seconds = result.confusion().get(phase).stream().map(String::valueOf);
      rows.add(row(phase + " " + ids.get(phase), seconds));
    }
    return rows;
  }

  private static List<String> row(String name, Figures figures) {
    return row(
        name,
        Stream.of(figures.accuracy(), figures.precision(), figures.recall(), figures.jaccard())
            .map(EvaluationText::percent));
  }

  private static List<String> row(String name, Stream<String> cells) {
    return Stream.concat(Stream.of(name), cells).toList();
  }

  private static String percent(OptionalDouble figure) {
    return figure.isPresent() ? String.format(Locale.ROOT, "%.2f", figure.getAsDouble()) : "-";
  }
}
