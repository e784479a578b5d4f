package org.preceptor.app.cli.models.evaluate;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.preceptor.app.cli.terminal.Columns;
import org.preceptor.app.workflow.models.evaluate.ReportEvaluation;
import org.preceptor.inference.metrics.ScorePairs;

/**
 * How near a report model's predicted scores came to the true ones.
 *
 * @param coverage the share of true scores within their intervals
 * @param flaggedDrafts how many drafts have a sentence that their case's facts contradict
 */
record ScoreFigures(
    OptionalDouble overallSpearman,
    OptionalDouble overallError,
    OptionalDouble itemError,
    OptionalDouble coverage,
    long flaggedDrafts) {

  static ScoreFigures of(ReportEvaluation evaluation) {
    ScorePairs overall = evaluation.overall();
    return new ScoreFigures(
        overall.spearman(),
        overall.meanAbsoluteError(),
        evaluation.items().meanAbsoluteError(),
        evaluation.coverage(),
        evaluation.flagged());
  }

  String text() {
    return Columns.of(
            "",
            List.of(
                row("Overall rating, Spearman correlation", overallSpearman),
                row("Overall rating, mean error in points", overallError),
                row("Items, mean error in points", itemError),
                row("Share of true scores within their intervals", coverage),
                List.of("Drafts with a flagged sentence", Long.toString(flaggedDrafts))))
        .stripTrailing();
  }

  private static List<String> row(String title, OptionalDouble value) {
    return List.of(
        title,
        value.isPresent() ? String.format(Locale.ROOT, "%.2f", value.getAsDouble()) : "not known");
  }
}
